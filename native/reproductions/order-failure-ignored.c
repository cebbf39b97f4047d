/* When its method fails, SCOTCH_graphOrder goes on to invert a permutation that was never written. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Num starts[] = {0, 0}, arcs[] = {0}, loads[] = {2};
  SCOTCH_Num permutation[] = {-7}, inverse[] = {2000000000};
  SCOTCH_Graph graph;
  SCOTCH_Strat strategy;

  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, 1, starts, NULL, loads, NULL, 0, arcs, NULL)) return 77;
  if (SCOTCH_graphCheck(&graph)) return 77;
  SCOTCH_stratInit(&strategy);
  if (SCOTCH_stratGraphOrder(&strategy, "d")) return 77;
  int status = SCOTCH_graphOrder(&graph, &strategy, permutation, inverse, NULL, NULL, NULL);
  return status == 0 && permutation[0] != 0;
}
