/* A migration ratio of 0.01 multiplies every edge load by 100, which overflows. Only a sanitizer shows it. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  const SCOTCH_Num load = SCOTCH_NUMMAX / 64;
  SCOTCH_Num starts[] = {0, 1, 2}, arcs[] = {1, 0}, arcLoads[] = {load, load}, oldParts[] = {1, 1}, parts[] = {-1, 0};
  SCOTCH_Strat strategy;
  SCOTCH_Graph graph;

  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, 2, starts, NULL, NULL, NULL, 2, arcs, arcLoads) || SCOTCH_graphCheck(&graph)) return 77;
  SCOTCH_stratInit(&strategy);
  return SCOTCH_graphRepartFixed(&graph, 2, oldParts, 0.01, NULL, &strategy, parts);
}
