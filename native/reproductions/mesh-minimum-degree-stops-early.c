/* The minimum degree method of SCOTCH_meshOrder leaves nodes of a mesh of two elements without a rank. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Num starts[] = {0, 2, 3, 5, 6}, arcs[] = {2, 3, 2, 0, 1, 0}, inverse[] = {-9, -9};
  SCOTCH_Strat strategy;
  SCOTCH_Mesh mesh;

  SCOTCH_meshInit(&mesh);
  if (SCOTCH_meshBuild(&mesh, 0, 2, 2, 2, starts, NULL, NULL, NULL, NULL, 6, arcs)) return 77;
  if (SCOTCH_meshCheck(&mesh)) return 77;
  SCOTCH_stratInit(&strategy);
  if (SCOTCH_stratMeshOrder(&strategy, "d{cmin=0,cmax=100000,frat=0}")) return 77;
  if (SCOTCH_meshOrder(&mesh, &strategy, NULL, inverse, NULL, NULL, NULL)) return 1;
  return !((inverse[0] == 0 && inverse[1] == 1) || (inverse[0] == 1 && inverse[1] == 0));
}
