/* SCOTCH_graphOrderLoad refuses a file whose lines are not in vertex order. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  char text[] = "2\n1 1\n0 0\n";
  FILE *file = fmemopen(text, sizeof text - 1, "r");
  SCOTCH_Num starts[] = {0, 0, 0}, arcs[] = {0};
  SCOTCH_Graph graph;
  SCOTCH_Ordering ordering;

  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, 2, starts, NULL, NULL, NULL, 0, arcs, NULL)) return 77;
  if (SCOTCH_graphCheck(&graph)) return 77;
  if (!file || SCOTCH_graphOrderInit(&graph, &ordering, NULL, NULL, NULL, NULL, NULL)) return 77;
  return SCOTCH_graphOrderLoad(&graph, &ordering, file);
}
