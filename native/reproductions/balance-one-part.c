/* With SCOTCH_STRATBALANCE, one part whose load limit overflows has an uninitialised parent. MALLOC_PERTURB_=170 makes it crash. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Num starts[] = {0, 0, 0}, arcs[] = {0}, loads[] = {SCOTCH_NUMMAX / 10, SCOTCH_NUMMAX / 10 * 8}, parts[2];
  SCOTCH_Graph graph;
  SCOTCH_Strat strategy;

  SCOTCH_stratInit(&strategy);
  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, 2, starts, NULL, loads, NULL, 0, arcs, NULL) || SCOTCH_graphCheck(&graph)) return 77;
  if (SCOTCH_stratGraphMapBuild(&strategy, SCOTCH_STRATBALANCE, 1, 0.2)) return 77;
  return SCOTCH_graphPart(&graph, 1, &strategy, parts);
}
