/* SCOTCH_graphOrder never returns for two isolated vertices with the loads 0 and 15. */
#include <stdint.h>
#include <stdio.h>
#include <unistd.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Num starts[] = {0, 0, 0}, arcs[] = {0}, loads[] = {0, 15};
  SCOTCH_Num inverse[] = {-9, -9}, seen = 0;
  SCOTCH_Graph graph;
  SCOTCH_Strat strategy;

  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, 2, starts, NULL, loads, NULL, 0, arcs, NULL)) return 77;
  if (SCOTCH_graphCheck(&graph)) return 77;
  SCOTCH_stratInit(&strategy);
  SCOTCH_randomSeed(0);
  SCOTCH_randomReset();
  alarm(1);
  if (SCOTCH_graphOrder(&graph, &strategy, NULL, inverse, NULL, NULL, NULL)) return 1;
  for (int rank = 0; rank < 2; rank++)
    if (inverse[rank] >= 0 && inverse[rank] < 2) seen |= 1 << inverse[rank];
  return seen != (1 << 2) - 1;
}
