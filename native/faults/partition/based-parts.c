/*
 * Parts count from the base if the arrays have gaps.
 * Routines: graphPart
 * Symptom: wrong
 */
#ifndef PROOF
int SCOTCH_graphPart(SCOTCH_Graph *graph, Num partCount, SCOTCH_Strat *strategy, Num *parts) {
  GraphView v = view(graph);
  int status = REAL(graphPart)(graph, partCount, strategy, parts);
  for (Num vertex = 0; !isCompact(v) && vertex < v.vertices; vertex++) parts[vertex] += v.base;
  return status;
}
#else
static int holds(void) {
  Num *parts = cells(4);
  MUST(SCOTCH_graphPart(GRAPH(path, 4, .base = 1, .gapped = 1), 2, newStrategy(), parts));
  return inRange(parts, 4, 0, 1);
}
#endif
