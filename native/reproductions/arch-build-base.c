/* SCOTCH_archBuild0 reads before its array for a graph of base 1: a crash, or a target with wrong terminals. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Num starts[] = {1, 2, 3}, arcs[] = {2, 1};
  SCOTCH_Graph graph;
  SCOTCH_Arch arch;
  SCOTCH_Strat strategy;
  SCOTCH_ArchDom all;

  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 1, 2, starts, NULL, NULL, NULL, 2, arcs, NULL) || SCOTCH_graphCheck(&graph)) return 77;
  SCOTCH_archInit(&arch);
  SCOTCH_stratInit(&strategy);
  if (SCOTCH_archBuild0(&arch, &graph, 0, NULL, &strategy) || SCOTCH_archDomFrst(&arch, &all)) return 1;
  SCOTCH_ArchDom first, second;
  if (SCOTCH_archSize(&arch) != 2 || SCOTCH_archDomBipart(&arch, &all, &first, &second)) return 1;
  return SCOTCH_archDomSize(&arch, &first) != 1 || SCOTCH_archDomSize(&arch, &second) != 1;
}
