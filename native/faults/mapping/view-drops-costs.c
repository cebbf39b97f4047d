/*
 * The report leaves the migration costs out.
 * Routines: graphRemapView
 * Symptom: wrong
 */
#ifndef PROOF
int SCOTCH_graphRemapView(const SCOTCH_Graph *graph, const SCOTCH_Mapping *mapping, const SCOTCH_Mapping *old,
                          double ratio, Num *costs, FILE *file) {
  costs = NULL;
  return REAL(graphRemapView)(graph, mapping, old, ratio, costs, file);
}
#else
static int holds(void) {
  SCOTCH_Graph *graph = GRAPH(path, 2);
  SCOTCH_Arch *arch = newArch();
  SCOTCH_Mapping mapping, old;
  Num parts[] = {0, 1}, oldParts[] = {0, 0};
  static char report[4096];
  FILE *file = fmemopen(report, sizeof report, "w");
  MUST(SCOTCH_archCmplt(arch, 2));
  MUST(SCOTCH_graphMapInit(graph, &mapping, arch, parts) || SCOTCH_graphMapInit(graph, &old, arch, oldParts));
  MUST(SCOTCH_graphRemapView(graph, &mapping, &old, 1, filled(2, 7), file) || fclose(file));
  return strstr(report, "MigrCost=7.") != NULL;
}
#endif
