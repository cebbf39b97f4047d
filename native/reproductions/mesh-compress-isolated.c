/* SCOTCH_meshOrder crashes or returns no permutation when it compresses a mesh with an isolated node. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Num starts[] = {0, 1, 2, 2, 2}, arcs[] = {1, 0}, permutation[] = {-9, -9, -9};
  SCOTCH_Strat strategy;
  SCOTCH_Mesh mesh;

  SCOTCH_meshInit(&mesh);
  if (SCOTCH_meshBuild(&mesh, 0, 1, 1, 3, starts, NULL, NULL, NULL, NULL, 2, arcs)) return 77;
  if (SCOTCH_meshCheck(&mesh)) return 77;
  SCOTCH_stratInit(&strategy);
  if (SCOTCH_meshOrder(&mesh, &strategy, permutation, NULL, NULL, NULL, NULL)) return 1;
  int ranks = 0;
  for (int node = 0; node < 3; node++) ranks |= permutation[node] < 0 || permutation[node] > 2 ? 8 : 1 << permutation[node];
  return ranks != 7;
}
