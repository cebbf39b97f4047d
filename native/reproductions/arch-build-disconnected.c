/* archBuild0 averages the largest integer, which is the distance between components, with other distances. Only a sanitizer shows it. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Num starts[] = {0, 0, 0}, arcs[] = {0};
  SCOTCH_Strat strategy;
  SCOTCH_Graph graph;
  SCOTCH_Arch target;

  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, 2, starts, NULL, NULL, NULL, 0, arcs, NULL) || SCOTCH_graphCheck(&graph)) return 77;
  SCOTCH_stratInit(&strategy);
  SCOTCH_archInit(&target);
  return SCOTCH_archBuild0(&target, &graph, 0, NULL, &strategy);
}
