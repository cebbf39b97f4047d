/* Scotch's own check refuses the ordering that STRATDISCONNECTED gives a graph of three components. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Num starts[] = {0, 0, 0, 0}, arcs[] = {0};
  SCOTCH_Graph graph;
  SCOTCH_Strat strategy;
  SCOTCH_Ordering ordering;

  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, 3, starts, NULL, NULL, NULL, 0, arcs, NULL)) return 77;
  SCOTCH_stratInit(&strategy);
  if (SCOTCH_stratGraphOrderBuild(&strategy, SCOTCH_STRATDISCONNECTED, 0, 0.05)) return 77;
  if (SCOTCH_graphOrderInit(&graph, &ordering, NULL, NULL, NULL, NULL, NULL)) return 77;
  if (SCOTCH_graphOrderCompute(&graph, &ordering, &strategy)) return 77;
  return SCOTCH_graphOrderCheck(&graph, &ordering) != 0;
}
