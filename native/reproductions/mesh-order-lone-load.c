/* SCOTCH_meshOrder reports an internal error for one element of two nodes. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Num starts[] = {0, 2, 3, 4}, arcs[] = {1, 2, 0, 0}, permutation[2];
  SCOTCH_Strat strategy;
  SCOTCH_Mesh mesh;

  SCOTCH_meshInit(&mesh);
  if (SCOTCH_meshBuild(&mesh, 0, 1, 1, 2, starts, NULL, NULL, NULL, NULL, 4, arcs)) return 77;
  if (SCOTCH_meshCheck(&mesh)) return 77;
  SCOTCH_stratInit(&strategy);
  return SCOTCH_meshOrder(&mesh, &strategy, permutation, NULL, NULL, NULL, NULL);
}
