/* In a target from SCOTCH_archBuild2, the distance from a domain to one within it is read outside an array. Only a
   sanitizer shows it. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Num starts[] = {0, 2, 5, 6, 9, 10, 11, 12}, arcs[] = {1, 3, 0, 2, 5, 1, 0, 4, 6, 3, 1, 3};
  SCOTCH_Num none[7] = {0}, parts[6];
  SCOTCH_Graph tree, graph;
  SCOTCH_Strat strategy;
  SCOTCH_Arch arch;

  SCOTCH_graphInit(&tree), SCOTCH_graphInit(&graph), SCOTCH_archInit(&arch), SCOTCH_stratInit(&strategy);
  if (SCOTCH_graphBuild(&tree, 0, 7, starts, NULL, NULL, NULL, 12, arcs, NULL) || SCOTCH_graphCheck(&tree)) return 77;
  if (SCOTCH_graphBuild(&graph, 0, 6, none, NULL, NULL, NULL, 0, none, NULL)) return 77;
  if (SCOTCH_archBuild2(&arch, &tree, 0, NULL)) return 77;
  if (SCOTCH_stratGraphMapBuild(&strategy, SCOTCH_STRATBALANCE, 7, 0.05)) return 77;
  return SCOTCH_graphMap(&graph, &arch, &strategy, parts);
}
