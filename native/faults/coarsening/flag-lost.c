/*
 * With edge loads, the flag that keeps isolated vertices single is lost.
 * Routines: graphCoarsenMatch graphCoarsen
 * Symptom: wrong
 */
#ifndef PROOF
int SCOTCH_graphCoarsenMatch(const SCOTCH_Graph *graph, Num *count, double ratio, Num flags, Num *mates) {
  if (view(graph).arcLoads) flags = 0;
  return REAL(graphCoarsenMatch)(graph, count, ratio, flags, mates);
}
#else
static int holds(void) {
  Num *mates = cells(4), count = 0;
  MUST(SCOTCH_graphCoarsenMatch(GRAPH(none, 4, .edgeLoad = 2), &count, 1, SCOTCH_COARSENNOMERGE, mates));
  return areEqual(mates, (Num[]){0, 1, 2, 3}, 4);
}
#endif
