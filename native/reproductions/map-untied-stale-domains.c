/* With job=u and map=u, a path of 5 vertices ends in clusters of which one is an ancestor of the others. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Num starts[] = {0, 1, 3, 5, 7, 8}, arcs[] = {1, 0, 2, 1, 3, 2, 4, 3}, clusters[5];
  SCOTCH_Graph graph;
  SCOTCH_Arch arch;
  SCOTCH_Strat strategy;

  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, 5, starts, NULL, NULL, NULL, 8, arcs, NULL)) return 77;
  SCOTCH_archInit(&arch);
  if (SCOTCH_archVhcub(&arch)) return 77;
  SCOTCH_stratInit(&strategy);
  if (SCOTCH_stratGraphMap(&strategy, "r{job=u,map=u,sep=g}")) return 77;
  if (SCOTCH_graphMap(&graph, &arch, &strategy, clusters)) return 1;
  for (int vertex = 0; vertex < 5; vertex++)
    for (SCOTCH_Num above = clusters[vertex] / 2; above > 0; above /= 2)
      for (int other = 0; other < 5; other++)
        if (clusters[other] == above) return 1;
  return 0;
}
