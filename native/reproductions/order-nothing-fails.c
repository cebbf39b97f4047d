/* SCOTCH_graphOrderList returns 1, and prints nothing, for an empty list. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Num starts[] = {0, 0}, arcs[] = {0};
  SCOTCH_Num list[] = {0}, inverse[1];
  SCOTCH_Graph graph;
  SCOTCH_Strat strategy;

  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, 1, starts, NULL, NULL, NULL, 0, arcs, NULL)) return 77;
  if (SCOTCH_graphCheck(&graph)) return 77;
  SCOTCH_stratInit(&strategy);
  return SCOTCH_graphOrderList(&graph, 0, list, &strategy, NULL, inverse, NULL, NULL, NULL);
}
