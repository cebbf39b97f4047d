/* SCOTCH_graphPart divides by zero on a graph without a vertex, which SCOTCH_graphCheck accepts. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Num starts[] = {0}, arcs[] = {0}, parts[1];
  SCOTCH_Graph graph;
  SCOTCH_Strat strategy;

  SCOTCH_stratInit(&strategy);
  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, 0, starts, NULL, NULL, NULL, 0, arcs, NULL) || SCOTCH_graphCheck(&graph)) return 77;
  return SCOTCH_graphPart(&graph, 2, &strategy, parts);
}
