/* With STRATDISCONNECTED, SCOTCH_graphOrder crashes or returns no permutation for an isolated vertex and an edge. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Num starts[] = {0, 0, 1, 2}, arcs[] = {2, 1}, permutation[] = {-9, -9, -9}, inverse[] = {-9, -9, -9};
  SCOTCH_Graph graph;
  SCOTCH_Strat strategy;

  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, 3, starts, NULL, NULL, NULL, 2, arcs, NULL) || SCOTCH_graphCheck(&graph)) return 77;
  SCOTCH_stratInit(&strategy);
  if (SCOTCH_stratGraphOrderBuild(&strategy, SCOTCH_STRATDISCONNECTED, 0, 0.05)) return 77;
  if (SCOTCH_graphOrder(&graph, &strategy, permutation, inverse, NULL, NULL, NULL)) return 1;
  for (int rank = 0; rank < 3; rank++) {
    if (inverse[rank] >= 0 && inverse[rank] < 3 && permutation[inverse[rank]] == rank) continue;
    printf("rank %d belongs to no vertex\n", rank);
    return 1;
  }
  return 0;
}
