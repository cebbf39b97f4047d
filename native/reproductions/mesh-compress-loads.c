/* SCOTCH_meshOrder writes out of bounds when it merges nodes that have loads. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Num starts[] = {0, 6, 7, 8, 9, 10, 11, 12}, arcs[] = {1, 2, 3, 4, 5, 6, 0, 0, 0, 0, 0, 0};
  SCOTCH_Num loads[] = {1, 1, 1, 1, 1, 1}, permutation[6], blockCount, ranges[7];
  SCOTCH_Strat strategy;
  SCOTCH_Mesh mesh;

  SCOTCH_meshInit(&mesh);
  if (SCOTCH_meshBuild(&mesh, 0, 1, 1, 6, starts, NULL, NULL, loads, NULL, 12, arcs)) return 77;
  if (SCOTCH_meshCheck(&mesh)) return 77;
  SCOTCH_stratInit(&strategy);
  if (SCOTCH_stratMeshOrder(&strategy, "c{rat=0.7,cpr=s,unc=s}")) return 77;
  return SCOTCH_meshOrder(&mesh, &strategy, permutation, NULL, &blockCount, ranges, NULL) || ranges[blockCount] != 6;
}
