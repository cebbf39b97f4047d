/* SCOTCH_graphRemapView gives 0 for the mean distance of migration, however far vertices moved. */
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Num starts[] = {0, 1, 2}, arcs[] = {1, 0}, parts[] = {0, 1}, oldParts[] = {1, 0};
  SCOTCH_Graph graph;
  SCOTCH_Arch arch;
  SCOTCH_Mapping mapping, old;
  char report[4096] = "";
  FILE *file = fmemopen(report, sizeof report, "w");

  if (!file) return 77;
  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, 2, starts, NULL, NULL, NULL, 2, arcs, NULL) || SCOTCH_graphCheck(&graph)) return 77;
  SCOTCH_archInit(&arch);
  if (SCOTCH_archCmplt(&arch, 2) || SCOTCH_graphMapInit(&graph, &mapping, &arch, parts)) return 77;
  if (SCOTCH_graphMapInit(&graph, &old, &arch, oldParts)) return 77;
  if (SCOTCH_graphRemapView(&graph, &mapping, &old, 1, NULL, file)) return 1;
  fclose(file);
  return strstr(report, "AvgMigrDist=1.0") == NULL;
}
