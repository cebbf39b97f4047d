/* SCOTCH_graphRepart indexes with uninitialised memory for an old part of -1. MALLOC_PERTURB_=170 makes it crash. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Num starts[] = {0, 0}, arcs[] = {0}, oldParts[] = {-1}, parts[1];
  SCOTCH_Graph graph;
  SCOTCH_Strat strategy;

  SCOTCH_stratInit(&strategy);
  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, 1, starts, NULL, NULL, NULL, 0, arcs, NULL) || SCOTCH_graphCheck(&graph)) return 77;
  return SCOTCH_graphRepart(&graph, 2, oldParts, 1, NULL, &strategy, parts);
}
