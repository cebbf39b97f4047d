/* SCOTCH_graphMapView counts a neighbouring domain more than once. */
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <scotch.h>

int main(void) {
  /* A star whose centre meets the parts 1, 2 and 2. */
  SCOTCH_Num starts[] = {0, 3, 4, 5, 6}, arcs[] = {1, 2, 3, 0, 0, 0}, parts[] = {0, 1, 2, 2};
  SCOTCH_Graph graph;
  SCOTCH_Arch arch;
  SCOTCH_Mapping mapping;
  char report[4096] = "";
  FILE *file = fmemopen(report, sizeof report, "w");

  if (!file) return 77;
  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, 4, starts, NULL, NULL, NULL, 6, arcs, NULL) || SCOTCH_graphCheck(&graph)) return 77;
  SCOTCH_archInit(&arch);
  if (SCOTCH_archCmplt(&arch, 3) || SCOTCH_graphMapInit(&graph, &mapping, &arch, parts)) return 77;
  if (SCOTCH_graphMapView(&graph, &mapping, file)) return 1;
  fclose(file);
  return strstr(report, "Neighbors min=1\tmax=2\tsum=4") == NULL;
}
