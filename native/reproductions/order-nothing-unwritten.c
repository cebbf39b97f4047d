/* For an empty list, SCOTCH_graphOrderList reports success and leaves the permutation unwritten. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Num starts[] = {0, 0}, arcs[] = {0};
  SCOTCH_Num list[] = {0}, permutation[] = {-7};
  SCOTCH_Graph graph;
  SCOTCH_Strat strategy;

  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, 1, starts, NULL, NULL, NULL, 0, arcs, NULL)) return 77;
  if (SCOTCH_graphCheck(&graph)) return 77;
  SCOTCH_stratInit(&strategy);
  int status = SCOTCH_graphOrderList(&graph, 0, list, &strategy, permutation, NULL, NULL, NULL, NULL);
  return status == 0 && permutation[0] != 0;
}
