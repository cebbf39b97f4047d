/*
 * With labels, the last vertex is not seen to be fixed.
 * Routines: graphPartFixed
 * Symptom: wrong
 */
#ifndef PROOF
int SCOTCH_graphPartFixed(SCOTCH_Graph *graph, Num partCount, SCOTCH_Strat *strategy, Num *parts) {
  GraphView v = view(graph);
  if (v.labels && v.vertices > 0) parts[v.vertices - 1] = -1;
  return REAL(graphPartFixed)(graph, partCount, strategy, parts);
}
#else
static int holds(void) {
  Num parts[] = {0, 0, 0, 0};
  MUST(SCOTCH_graphPartFixed(GRAPH(none, 4, .lastLabel = 5), 2, newStrategy(), parts));
  return parts[3] == 0;
}
#endif
