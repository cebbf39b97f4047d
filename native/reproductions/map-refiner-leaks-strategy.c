/* Given an unbalanced mapping that cuts no edge, the refiner f parses a strategy to map again, and never frees it. */
#include <malloc.h>
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

enum { REPEATS = 20 };

static int failures(SCOTCH_Graph *graph, SCOTCH_Strat *strategy) {
  SCOTCH_Num part;
  int count = 0;

  for (int at = 0; at < REPEATS; at++) count += SCOTCH_graphPart(graph, 2, strategy, &part) != 0;
  return count;
}

int main(void) {
  SCOTCH_Num starts[] = {0, 0}, arcs[] = {0};
  SCOTCH_Graph graph;
  SCOTCH_Strat strategy;

  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, 1, starts, NULL, NULL, NULL, 0, arcs, NULL)) return 77;
  SCOTCH_stratInit(&strategy);
  if (SCOTCH_stratGraphMapBuild(&strategy, SCOTCH_STRATBALANCE, 2, 0.05) || failures(&graph, &strategy)) return 77;
  size_t before = mallinfo2().uordblks;
  failures(&graph, &strategy);
  return mallinfo2().uordblks > before;
}
