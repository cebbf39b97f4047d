/* A target from SCOTCH_archBuild2 that was saved and loaded forgets how many domains it has, and saves none. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Num starts[] = {0, 0}, arcs[] = {0};
  SCOTCH_Graph graph;
  SCOTCH_Arch arch;
  SCOTCH_Arch loaded;
  FILE *first = tmpfile(), *second = tmpfile();

  if (!first || !second) return 77;
  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, 1, starts, NULL, NULL, NULL, 0, arcs, NULL) || SCOTCH_graphCheck(&graph)) return 77;
  SCOTCH_archInit(&arch);
  if (SCOTCH_archBuild2(&arch, &graph, 0, NULL) || SCOTCH_archSave(&arch, first)) return 77;
  long length = ftell(first);
  rewind(first);
  SCOTCH_archInit(&loaded);
  return SCOTCH_archLoad(&loaded, first) || SCOTCH_archSave(&loaded, second) || ftell(second) != length;
}
