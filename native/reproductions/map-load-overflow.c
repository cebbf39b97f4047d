/* Vertex loads whose sum fits overflow when the bipartition refiner doubles their average. Only a sanitizer shows it. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Num starts[] = {0, 2, 3, 4}, arcs[] = {1, 2, 0, 0}, loads[] = {1, SCOTCH_NUMMAX / 4 * 3, 1};
  SCOTCH_Num oldParts[] = {1, 1, 1}, costs[] = {2, 1, 0}, parts[3];
  SCOTCH_Strat strategy;
  SCOTCH_Graph graph;

  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, 3, starts, NULL, loads, NULL, 4, arcs, NULL) || SCOTCH_graphCheck(&graph)) return 77;
  SCOTCH_stratInit(&strategy);
  return SCOTCH_graphRepart(&graph, 2, oldParts, 1.0, costs, &strategy, parts);
}
