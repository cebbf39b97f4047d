/* The condition mdeg>1 is false for a path of three vertices, so SCOTCH_graphOrder takes the second arm. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Num starts[] = {0, 2, 3, 4}, arcs[] = {1, 2, 0, 0};
  SCOTCH_Num blockCount;
  SCOTCH_Graph graph;
  SCOTCH_Strat strategy;

  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, 3, starts, NULL, NULL, NULL, 4, arcs, NULL)) return 77;
  if (SCOTCH_graphCheck(&graph)) return 77;
  SCOTCH_stratInit(&strategy);
  if (SCOTCH_stratGraphOrder(&strategy, "/mdeg>1?s:b{cmin=1,strat=s};")) return 77;
  if (SCOTCH_graphOrder(&graph, &strategy, NULL, NULL, &blockCount, NULL, NULL)) return 77;
  return blockCount != 1;
}
