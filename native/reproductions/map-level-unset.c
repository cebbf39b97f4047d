/* On a target that is no complete graph, every bipartition is at level 0, so a condition on `levl` never stops it. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Num starts[] = {0, 0, 0, 0, 0}, arcs[] = {0}, parts[4];
  SCOTCH_Graph graph;
  SCOTCH_Arch arch;
  SCOTCH_Strat strategy;

  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, 4, starts, NULL, NULL, NULL, 0, arcs, NULL)) return 77;
  SCOTCH_archInit(&arch);
  SCOTCH_stratInit(&strategy);
  if (SCOTCH_archVhcub(&arch) || SCOTCH_stratGraphMap(&strategy, "r{sep=/(levl<1)?h;}")) return 77;
  if (SCOTCH_graphMap(&graph, &arch, &strategy, parts)) return 77;
  /* One halving gives the clusters 2 and 3. */
  for (int vertex = 0; vertex < 4; vertex++)
    if (parts[vertex] > 3) return 1;
  return 0;
}
