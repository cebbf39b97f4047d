/* SCOTCH_graphCoarsen declines to halve a single edge at ratio 0.9, although both thresholds are met. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Num starts[] = {0, 1, 2}, arcs[] = {1, 0}, multinodes[4];
  SCOTCH_Graph graph, coarse;

  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, 2, starts, NULL, NULL, NULL, 2, arcs, NULL) || SCOTCH_graphCheck(&graph)) return 77;
  SCOTCH_graphInit(&coarse);
  return SCOTCH_graphCoarsen(&graph, 0, 0.9, 0, &coarse, multinodes) != 0;
}
