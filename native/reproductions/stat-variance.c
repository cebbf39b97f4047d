/* SCOTCH_graphStat gives the mean absolute deviation where its manual promises the variance. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Num starts[] = {0, 0, 0}, arcs[] = {0}, loads[] = {2, 1};
  double variance;
  SCOTCH_Graph graph;

  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, 2, starts, NULL, loads, NULL, 0, arcs, NULL) || SCOTCH_graphCheck(&graph)) return 77;
  SCOTCH_graphStat(&graph, NULL, NULL, NULL, NULL, &variance, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
  printf("the variance of 2 and 1 is given as %g\n", variance);
  return variance != 0.25;
}
