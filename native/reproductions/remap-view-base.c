/* With base 1, SCOTCH_graphRemapView compares each vertex with the old part of the next one. */
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <scotch.h>

int main(void) {
  /* The third old part lies beyond the graph. */
  SCOTCH_Num starts[] = {1, 2, 3}, arcs[] = {2, 1}, parts[] = {0, 1}, oldParts[] = {0, 1, 0};
  SCOTCH_Graph graph;
  SCOTCH_Arch arch;
  SCOTCH_Mapping mapping, old;
  char report[4096] = "";
  FILE *file = fmemopen(report, sizeof report, "w");

  if (!file) return 77;
  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 1, 2, starts, NULL, NULL, NULL, 2, arcs, NULL) || SCOTCH_graphCheck(&graph)) return 77;
  SCOTCH_archInit(&arch);
  if (SCOTCH_archCmplt(&arch, 2) || SCOTCH_graphMapInit(&graph, &mapping, &arch, parts)) return 77;
  if (SCOTCH_graphMapInit(&graph, &old, &arch, oldParts)) return 77;
  if (SCOTCH_graphRemapView(&graph, &mapping, &old, 1, NULL, file)) return 1;
  fclose(file);
  return strstr(report, "MigrNbr=0") == NULL;
}
