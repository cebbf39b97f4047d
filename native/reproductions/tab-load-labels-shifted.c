/* SCOTCH_graphTabLoad gives each vertex of a labelled graph of base 1 the part of the vertex before it. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Num starts[] = {1, 1}, arcs[] = {0}, cells[] = {0, 4}, *labels = cells + 1, parts[] = {3}, loaded[] = {-9};
  SCOTCH_Graph graph;
  FILE *file = tmpfile();

  if (!file) return 77;
  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 1, 1, starts, NULL, NULL, labels, 0, arcs, NULL) || SCOTCH_graphCheck(&graph)) return 77;
  if (SCOTCH_graphTabSave(&graph, parts, file)) return 77;
  rewind(file);
  return SCOTCH_graphTabLoad(&graph, loaded, file) || loaded[0] != 3;
}
