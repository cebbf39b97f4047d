/* SCOTCH_archBuild2 refuses a graph of base 1, which the manual allows. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Num starts[] = {1, 2, 3}, arcs[] = {2, 1};
  SCOTCH_Graph graph;
  SCOTCH_Arch arch;

  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 1, 2, starts, NULL, NULL, NULL, 2, arcs, NULL) || SCOTCH_graphCheck(&graph)) return 77;
  SCOTCH_archInit(&arch);
  return SCOTCH_archBuild2(&arch, &graph, 0, NULL) != 0;
}
