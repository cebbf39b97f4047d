/* After a choice between two mappings onto a variable-sized target, the first of which has over 1,024 clusters,
   SCOTCH_graphMap writes past its arrays. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

enum { VERTICES = 1800 };

int main(void) {
  static SCOTCH_Num starts[VERTICES + 1], arcs[2 * VERTICES], parts[VERTICES];
  SCOTCH_Num arcCount = 0;
  SCOTCH_Graph graph;
  SCOTCH_Arch arch;
  SCOTCH_Strat strategy;

  for (int vertex = 0; vertex < VERTICES; vertex++) {
    if (vertex > 0) arcs[arcCount++] = vertex - 1;
    if (vertex < VERTICES - 1) arcs[arcCount++] = vertex + 1;
    starts[vertex + 1] = arcCount;
  }
  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, VERTICES, starts, NULL, NULL, NULL, arcCount, arcs, NULL)) return 77;
  if (SCOTCH_graphCheck(&graph)) return 77;
  SCOTCH_archInit(&arch);
  SCOTCH_stratInit(&strategy);
  if (SCOTCH_archVcmplt(&arch) || SCOTCH_stratGraphMap(&strategy, "r{sep=g}|r{sep=/(vert>500)?g;}")) return 77;
  return SCOTCH_graphMap(&graph, &arch, &strategy, parts) != 0;
}
