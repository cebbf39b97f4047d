/* SCOTCH_archBuild0 writes past its copy of the edge loads when the arcs have gaps between them. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  enum { GAP = 1000000 };
  static SCOTCH_Num starts[] = {0, GAP}, ends[] = {1, GAP + 1}, arcs[GAP + 1] = {1}, loads[GAP + 1] = {[0] = 1, [GAP] = 1};
  SCOTCH_Graph graph;
  SCOTCH_Arch arch;
  SCOTCH_Strat strategy;

  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, 2, starts, ends, NULL, NULL, 2, arcs, loads) || SCOTCH_graphCheck(&graph)) return 77;
  SCOTCH_archInit(&arch);
  SCOTCH_stratInit(&strategy);
  return SCOTCH_archBuild0(&arch, &graph, 0, NULL, &strategy) || SCOTCH_archSize(&arch) != 2;
}
