/* SCOTCH_graphMapView renumbers the caller's parts when some processor is unused. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Num starts[] = {0, 1, 2}, arcs[] = {1, 0}, parts[] = {1, 1};
  SCOTCH_Graph graph;
  SCOTCH_Arch arch;
  SCOTCH_Mapping mapping;
  char report[4096] = "";
  FILE *file = fmemopen(report, sizeof report, "w");

  if (!file) return 77;
  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, 2, starts, NULL, NULL, NULL, 2, arcs, NULL) || SCOTCH_graphCheck(&graph)) return 77;
  SCOTCH_archInit(&arch);
  if (SCOTCH_archCmplt(&arch, 2) || SCOTCH_graphMapInit(&graph, &mapping, &arch, parts)) return 77;
  if (SCOTCH_graphMapView(&graph, &mapping, file)) return 1;
  fclose(file);
  return parts[0] != 1 || parts[1] != 1;
}
