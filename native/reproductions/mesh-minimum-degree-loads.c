/* The minimum degree method of SCOTCH_meshOrder spoils the heap when nodes weigh more than 1, here by merging. */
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
  if (SCOTCH_stratMeshOrder(&strategy, "c{rat=0.7,cpr=d{cmin=0,cmax=100000,frat=0},unc=s}")) return 77;
  return SCOTCH_meshOrder(&mesh, &strategy, permutation, NULL, NULL, NULL, NULL);
}
