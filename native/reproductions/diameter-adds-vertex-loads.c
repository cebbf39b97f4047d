/* SCOTCH_graphDiamPV gives 2 for a single edge of length 1, since it adds the load of a vertex. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Num starts[] = {0, 1, 2}, arcs[] = {1, 0}, loads[] = {1, 1};
  SCOTCH_Graph graph;

  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, 2, starts, NULL, loads, NULL, 2, arcs, NULL) || SCOTCH_graphCheck(&graph)) return 77;
  return SCOTCH_graphDiamPV(&graph) != 1;
}
