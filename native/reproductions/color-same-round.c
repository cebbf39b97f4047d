/* SCOTCH_graphColor gives both ends of a single edge one color, for about half of all seeds. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Num starts[] = {0, 1, 2}, arcs[] = {1, 0}, colors[2], colorCount;
  SCOTCH_Graph graph;
  int clashes = 0;

  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, 2, starts, NULL, NULL, NULL, 2, arcs, NULL) || SCOTCH_graphCheck(&graph)) return 77;
  for (int seed = 0; seed < 100000; seed += 1000) {
    SCOTCH_randomSeed(seed);
    SCOTCH_randomReset();
    if (SCOTCH_graphColor(&graph, colors, &colorCount, 0)) return 77;
    clashes += colors[0] == colors[1];
  }
  printf("the neighbours share a color for %d seeds of 100\n", clashes);
  return clashes > 0;
}
