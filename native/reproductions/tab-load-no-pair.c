/* SCOTCH_graphTabLoad refuses the file that SCOTCH_graphTabSave writes for a graph without vertices. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Num starts[] = {0}, arcs[] = {0}, parts[] = {0};
  SCOTCH_Graph graph;
  FILE *file = tmpfile();

  if (!file) return 77;
  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, 0, starts, NULL, NULL, NULL, 0, arcs, NULL) || SCOTCH_graphCheck(&graph)) return 77;
  if (SCOTCH_graphTabSave(&graph, parts, file)) return 77;
  rewind(file);
  return SCOTCH_graphTabLoad(&graph, parts, file) != 0;
}
