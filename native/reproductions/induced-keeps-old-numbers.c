/* SCOTCH_graphOrder writes past its output for the subgraph that the second of two vertices induces. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Num starts[] = {0, 0, 0}, arcs[] = {0}, list[] = {1}, permutation[] = {-9, -9};
  SCOTCH_Graph graph, induced;
  SCOTCH_Strat strategy;

  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, 2, starts, NULL, NULL, NULL, 0, arcs, NULL) || SCOTCH_graphCheck(&graph)) return 77;
  SCOTCH_graphInit(&induced);
  if (SCOTCH_graphInduceList(&graph, 1, list, &induced) || SCOTCH_graphCheck(&induced)) return 77;
  SCOTCH_stratInit(&strategy);
  if (SCOTCH_graphOrder(&induced, &strategy, permutation, NULL, NULL, NULL, NULL)) return 1;
  printf("the only cell is %d, and the one after it %d\n", (int)permutation[0], (int)permutation[1]);
  return permutation[0] != 0 || permutation[1] != -9;
}
