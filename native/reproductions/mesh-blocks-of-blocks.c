/* The blocking method of SCOTCH_meshOrder overflows the stack when its own strategy gives several blocks. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Num starts[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10}, arcs[] = {5, 6, 7, 8, 9, 0, 1, 2, 3, 4}, permutation[5];
  SCOTCH_Strat strategy;
  SCOTCH_Mesh mesh;

  SCOTCH_meshInit(&mesh);
  if (SCOTCH_meshBuild(&mesh, 0, 5, 5, 5, starts, NULL, NULL, NULL, NULL, 10, arcs)) return 77;
  if (SCOTCH_meshCheck(&mesh)) return 77;
  SCOTCH_stratInit(&strategy);
  if (SCOTCH_stratMeshOrder(&strategy, "b{cmin=2,strat=n{sep=/(vnod>4)?(h{pass=5});,ole=s,ose=s}}")) return 77;
  return SCOTCH_meshOrder(&mesh, &strategy, permutation, NULL, NULL, NULL, NULL);
}
