/* The minimum degree method of SCOTCH_meshOrder looks for the weights of the nodes past the element loads. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Num starts[] = {0, 2, 3, 4}, arcs[] = {1, 2, 0, 0}, permutation[2];
  SCOTCH_Num loads[] = {1, -1000000000, -1000000000}; /* Only the first cell belongs to the mesh. */
  SCOTCH_Strat strategy;
  SCOTCH_Mesh mesh;

  SCOTCH_meshInit(&mesh);
  if (SCOTCH_meshBuild(&mesh, 0, 1, 1, 2, starts, NULL, loads, NULL, NULL, 4, arcs)) return 77;
  if (SCOTCH_meshCheck(&mesh)) return 77;
  SCOTCH_stratInit(&strategy);
  if (SCOTCH_stratMeshOrder(&strategy, "d{cmin=0,cmax=100000,frat=0}")) return 77;
  return SCOTCH_meshOrder(&mesh, &strategy, permutation, NULL, NULL, NULL, NULL);
}
