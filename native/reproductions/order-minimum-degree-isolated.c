/* The minimum degree method d fails on an isolated vertex whose load is above 1. */
#include <stdint.h>
#include <stdio.h>
#include <unistd.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Num starts[] = {0, 0};
  SCOTCH_Num arcs[] = {0};
  SCOTCH_Num loads[] = {2};
  SCOTCH_Num ranks[] = {-9};
  SCOTCH_Graph graph;
  SCOTCH_Strat strategy;

  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, 1, starts, NULL, loads, NULL, 0, arcs, NULL)) return 77;
  if (SCOTCH_graphCheck(&graph)) return 77;
  SCOTCH_stratInit(&strategy);
  if (SCOTCH_stratGraphOrder(&strategy, "d")) return 77;
  SCOTCH_randomSeed(0);
  SCOTCH_randomReset();
  alarm(5);
  if (SCOTCH_graphOrder(&graph, &strategy, ranks, NULL, NULL, NULL, NULL)) return 1;
  for (int vertex = 0; vertex < 1; vertex++)
    if (ranks[vertex] < 0 || ranks[vertex] >= 1) return 1;
  SCOTCH_stratExit(&strategy);
  SCOTCH_graphExit(&graph);
  return 0;
}
