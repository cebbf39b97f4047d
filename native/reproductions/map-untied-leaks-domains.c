/* With map=u, recursive mapping swaps two arrays of domains, and frees the spare one only in one of the two orders. */
#include <malloc.h>
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

enum { REPEATS = 20 };

static int failures(SCOTCH_Graph *graph, SCOTCH_Arch *arch, SCOTCH_Strat *strategy) {
  SCOTCH_Num oldParts[] = {0, 1}, parts[2];
  int count = 0;

  for (int at = 0; at < REPEATS; at++) count += SCOTCH_graphRemap(graph, arch, oldParts, 1, NULL, strategy, parts) != 0;
  return count;
}

int main(void) {
  SCOTCH_Num starts[] = {0, 0, 0}, arcs[] = {0};
  SCOTCH_Graph graph;
  SCOTCH_Arch arch;
  SCOTCH_Strat strategy;

  SCOTCH_graphInit(&graph);
  SCOTCH_archInit(&arch);
  SCOTCH_stratInit(&strategy);
  if (SCOTCH_graphBuild(&graph, 0, 2, starts, NULL, NULL, NULL, 0, arcs, NULL) || SCOTCH_archMesh2(&arch, 3, 2)) return 77;
  if (SCOTCH_stratGraphMap(&strategy, "r{job=u,map=u,sep=hx}") || failures(&graph, &arch, &strategy)) return 77;
  size_t before = mallinfo2().uordblks;
  failures(&graph, &arch, &strategy);
  return mallinfo2().uordblks > before;
}
