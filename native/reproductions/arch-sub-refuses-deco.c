/* SCOTCH_archSub refuses a parent from SCOTCH_archBuild0, though the manual only excludes variable-sized ones. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Num starts[] = {0, 1, 2}, arcs[] = {1, 0}, terminals[] = {0, 1};
  SCOTCH_Graph graph;
  SCOTCH_Arch arch;
  SCOTCH_Strat strategy;
  SCOTCH_Arch sub;

  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, 2, starts, NULL, NULL, NULL, 2, arcs, NULL) || SCOTCH_graphCheck(&graph)) return 77;
  SCOTCH_archInit(&arch);
  SCOTCH_stratInit(&strategy);
  if (SCOTCH_archBuild0(&arch, &graph, 0, NULL, &strategy)) return 77;
  SCOTCH_archInit(&sub);
  if (SCOTCH_archSub(&sub, &arch, 2, terminals)) return 1;
  return SCOTCH_archSize(&sub) != 2;
}
