/* SCOTCH_graphOrder runs out of memory on one vertex whose load is half the largest number. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Num starts[] = {0, 0}, arcs[] = {0}, loads[] = {SCOTCH_NUMMAX / 2 + 1};
  SCOTCH_Num inverse[] = {-9}, seen = 0;
  SCOTCH_Graph graph;
  SCOTCH_Strat strategy;

  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, 1, starts, NULL, loads, NULL, 0, arcs, NULL)) return 77;
  if (SCOTCH_graphCheck(&graph)) return 77;
  SCOTCH_stratInit(&strategy);
  SCOTCH_randomSeed(0);
  SCOTCH_randomReset();
  if (SCOTCH_graphOrder(&graph, &strategy, NULL, inverse, NULL, NULL, NULL)) return 1;
  for (int rank = 0; rank < 1; rank++)
    if (inverse[rank] >= 0 && inverse[rank] < 1) seen |= 1 << inverse[rank];
  return seen != (1 << 1) - 1;
}
