/* In a target from SCOTCH_archBuild2, the distance between two components is not SCOTCH_NUMMAX. */
#include <stdint.h>
#include <stdio.h>
#include <unistd.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Num starts[] = {0, 0, 0}, arcs[] = {0};
  SCOTCH_Graph graph;
  SCOTCH_Arch arch;
  SCOTCH_ArchDom from, to;

  alarm(1);
  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, 2, starts, NULL, NULL, NULL, 0, arcs, NULL) || SCOTCH_graphCheck(&graph)) return 77;
  SCOTCH_archInit(&arch);
  if (SCOTCH_archBuild2(&arch, &graph, 0, NULL)) return 1;
  if (SCOTCH_archDomTerm(&arch, &from, 0) || SCOTCH_archDomTerm(&arch, &to, 1)) return 77;
  return SCOTCH_archDomDist(&arch, &from, &to) != SCOTCH_NUMMAX;
}
