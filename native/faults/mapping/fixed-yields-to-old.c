/*
 * Given migration costs, a vertex that is fixed on terminal 0 goes back to its old one.
 * Routines: graphRemapFixed
 * Symptom: wrong
 */
#ifndef PROOF
int SCOTCH_graphRemapFixed(SCOTCH_Graph *graph, const SCOTCH_Arch *arch, Num *old, double ratio, const Num *costs,
                           SCOTCH_Strat *strategy, Num *parts) {
  for (Num vertex = 0; costs && vertex < view(graph).vertices; vertex++)
    if (parts[vertex] == 0) parts[vertex] = old[vertex];
  return REAL(graphRemapFixed)(graph, arch, old, ratio, costs, strategy, parts);
}
#else
static int holds(void) {
  SCOTCH_Arch *arch = newArch();
  Num parts[] = {0, -1, -1, -1};
  MUST(SCOTCH_archCmplt(arch, 2));
  MUST(SCOTCH_graphRemapFixed(GRAPH(path, 4), arch, filled(4, 1), 1, filled(4, 1), newStrategy(), parts));
  return parts[0] == 0;
}
#endif
