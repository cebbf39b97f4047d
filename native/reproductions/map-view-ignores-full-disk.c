/* SCOTCH_graphMapView returns 0 although its report could not be written. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Num starts[] = {0, 1, 2}, arcs[] = {1, 0}, parts[] = {0, 1};
  SCOTCH_Graph graph;
  SCOTCH_Arch arch;
  SCOTCH_Mapping mapping;
  FILE *file = fmemopen(NULL, 1, "w");

  if (!file) return 77;
  setbuf(file, NULL);
  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, 2, starts, NULL, NULL, NULL, 2, arcs, NULL)) return 77;
  SCOTCH_archInit(&arch);
  if (SCOTCH_archCmplt(&arch, 2) || SCOTCH_graphMapInit(&graph, &mapping, &arch, parts)) return 77;
  int status = SCOTCH_graphMapView(&graph, &mapping, file);
  if (!ferror(file)) return 77;
  return status != 1;
}
