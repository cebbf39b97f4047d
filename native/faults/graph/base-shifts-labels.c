/*
 * A change of base also shifts the labels of a graph with gaps.
 * Routines: graphBase
 * Symptom: wrong
 */
#ifndef PROOF
Num SCOTCH_graphBase(SCOTCH_Graph *graph, Num base) {
  GraphView v = view(graph);
  for (Num vertex = 0; v.labels && !isCompact(v) && vertex < v.vertices; vertex++) v.labels[vertex] += base - v.base;
  return REAL(graphBase)(graph, base);
}
#else
static int holds(void) {
  SCOTCH_Graph *graph = GRAPH(path, 2, .lastLabel = 5, .gapped = 1);
  SCOTCH_graphBase(graph, 1);
  return view(graph).labels[1] == 5;
}
#endif
