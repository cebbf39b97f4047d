/* In a target from SCOTCH_archBuild0, SCOTCH_archDomTerm gives the domain before the one asked for. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Num starts[] = {0, 1, 2}, arcs[] = {1, 0}, terminals[] = {0, 1};
  SCOTCH_Graph graph;
  SCOTCH_Arch arch;
  SCOTCH_Strat strategy;
  SCOTCH_ArchDom domain;

  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, 2, starts, NULL, NULL, NULL, 2, arcs, NULL) || SCOTCH_graphCheck(&graph)) return 77;
  SCOTCH_archInit(&arch);
  SCOTCH_stratInit(&strategy);
  if (SCOTCH_archBuild0(&arch, &graph, 0, NULL, &strategy)) return 77;
  if (SCOTCH_archDomTerm(&arch, &domain, terminals[1])) return 1;
  return SCOTCH_archDomNum(&arch, &domain) != terminals[1];
}
