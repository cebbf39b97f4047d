/* SCOTCH_graphStat counts each edge twice in the sum of edge loads, but only if the graph has a load array. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Num starts[] = {0, 1, 2}, arcs[] = {1, 0}, loads[] = {1, 1}, sum;
  SCOTCH_Graph graph;

  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, 2, starts, NULL, NULL, NULL, 2, arcs, loads) || SCOTCH_graphCheck(&graph)) return 77;
  SCOTCH_graphStat(&graph, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, &sum, NULL, NULL);
  printf("one edge of load 1 adds up to %ld\n", (long)sum);
  return sum != 1;
}
