/* SCOTCH_graphDump writes only the first 2 cells of an arc array whose 2 arcs lie in cells 0 and 2. */
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Num starts[] = {0, 2, -1}, ends[] = {1, 3}, arcs[] = {1, 7, 0};
  SCOTCH_Graph graph;
  char text[1024] = "";
  FILE *file = fmemopen(text, sizeof text, "w");

  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, 2, starts, ends, NULL, NULL, 2, arcs, NULL) || SCOTCH_graphCheck(&graph)) return 77;
  if (!file || SCOTCH_graphDump(&graph, "", "", file) || fclose(file)) return 77;
  puts(text);
  return strstr(text, "1, 7\n}") != NULL;
}
