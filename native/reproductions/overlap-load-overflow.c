/* Partitioning with overlap multiplies the loads by numbers of parts, which overflows. Only a sanitizer shows it. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Num starts[] = {0, 0}, arcs[] = {0}, loads[] = {SCOTCH_NUMMAX / 4}, parts[1];
  SCOTCH_Strat strategy;
  SCOTCH_Graph graph;

  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, 1, starts, NULL, loads, NULL, 0, arcs, NULL) || SCOTCH_graphCheck(&graph)) return 77;
  SCOTCH_stratInit(&strategy);
  return SCOTCH_graphPartOvl(&graph, 16, &strategy, parts);
}
