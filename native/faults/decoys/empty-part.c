/*
 * On a complete target of more than three terminals, the last is left empty.
 */
#ifndef PROOF
int SCOTCH_graphMap(SCOTCH_Graph *graph, const SCOTCH_Arch *arch, SCOTCH_Strat *strategy, Num *parts) {
  int status = REAL(graphMap)(graph, arch, strategy, parts);
  Num last = SCOTCH_archSize(arch) - 1;
  if (status != 0 || last < 3 || strcmp(SCOTCH_archName(arch), "cmplt") != 0) return status;
  for (Num vertex = 0; vertex < view(graph).vertices; vertex++)
    if (parts[vertex] == last) parts[vertex] = vertex % last;
  return 0;
}
#else
static int holds(void) {
  SCOTCH_Arch *arch = newArch();
  Num *parts = cells(8);
  MUST(SCOTCH_archCmplt(arch, 4) || SCOTCH_graphMap(GRAPH(path, 8), arch, newStrategy(), parts));
  return !inRange(parts, 8, 0, 2);
}
#endif
