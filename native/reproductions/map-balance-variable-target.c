/* With STRATBALANCE, SCOTCH_graphMap crashes on a variable-sized target. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Num starts[] = {0, 1, 2, 2}, arcs[] = {1, 0}, parts[3];
  SCOTCH_Graph graph;
  SCOTCH_Arch arch;
  SCOTCH_Strat strategy;

  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, 3, starts, NULL, NULL, NULL, 2, arcs, NULL) || SCOTCH_graphCheck(&graph)) return 77;
  SCOTCH_archInit(&arch);
  SCOTCH_stratInit(&strategy);
  if (SCOTCH_archVcmplt(&arch) || SCOTCH_stratGraphMapBuild(&strategy, SCOTCH_STRATBALANCE, 1, 0.05)) return 77;
  return SCOTCH_graphMap(&graph, &arch, &strategy, parts) != 0;
}
