/* SCOTCH_archBuild2 cannot coarsen a star of 15 vertices, and fails. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

enum { LEAVES = 14 };

int main(void) {
  SCOTCH_Num starts[LEAVES + 2] = {0, LEAVES}, arcs[2 * LEAVES] = {0};
  SCOTCH_Graph graph;
  SCOTCH_Arch arch;

  for (int leaf = 1; leaf <= LEAVES; leaf++) arcs[leaf - 1] = leaf, starts[leaf + 1] = LEAVES + leaf;
  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, LEAVES + 1, starts, NULL, NULL, NULL, 2 * LEAVES, arcs, NULL)) return 77;
  if (SCOTCH_graphCheck(&graph)) return 77;
  SCOTCH_archInit(&arch);
  return SCOTCH_archBuild2(&arch, &graph, 0, NULL);
}
