/*
 * Parts are numbered backwards.
 */
#ifndef PROOF
int SCOTCH_graphPart(SCOTCH_Graph *graph, Num partCount, SCOTCH_Strat *strategy, Num *parts) {
  int status = REAL(graphPart)(graph, partCount, strategy, parts);
  for (Num vertex = 0; status == 0 && vertex < view(graph).vertices; vertex++)
    parts[vertex] = partCount - 1 - parts[vertex];
  return status;
}
#else
static int holds(void) {
  SCOTCH_Graph *graph = GRAPH(path, 8);
  SCOTCH_Arch *arch = newArch();
  Num *parts = cells(8), *mapped = cells(8);
  MUST(SCOTCH_graphPart(graph, 2, newStrategy(), parts));
  seed(1000);
  MUST(SCOTCH_archCmplt(arch, 2) || SCOTCH_graphMap(graph, arch, newStrategy(), mapped));
  return areEqual(parts, mapped, 8);
}
#endif
