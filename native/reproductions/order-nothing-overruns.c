/* Ordering a graph with no vertex writes two ranges, where the manual asks for room for one. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Num starts[] = {0}, arcs[] = {0}, ranges[] = {-9, -9}, blockCount;
  SCOTCH_Graph graph;
  SCOTCH_Strat strategy;

  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, 0, starts, NULL, NULL, NULL, 0, arcs, NULL)) return 77;
  if (SCOTCH_graphCheck(&graph)) return 77;
  SCOTCH_stratInit(&strategy);
  SCOTCH_graphOrder(&graph, &strategy, NULL, NULL, &blockCount, ranges, NULL);
  return ranges[1] != -9;
}
