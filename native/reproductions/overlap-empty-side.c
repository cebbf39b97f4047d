/* SCOTCH_graphPartOvl follows a null pointer when it splits three parts into one and two, and the two get no vertex. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Num starts[] = {0, 2, 4, 6}, arcs[] = {1, 2, 0, 2, 0, 1}, loads[] = {1, 1, 9}, parts[3];
  SCOTCH_Graph graph;
  SCOTCH_Strat strategy;

  SCOTCH_stratInit(&strategy);
  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, 3, starts, NULL, loads, NULL, 6, arcs, NULL) || SCOTCH_graphCheck(&graph)) return 77;
  SCOTCH_randomSeed(0);
  SCOTCH_randomReset();
  return SCOTCH_graphPartOvl(&graph, 3, &strategy, parts);
}
