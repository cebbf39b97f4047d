/*
 * The check overlooks a loop on the last of more than 8 vertices.
 * Routines: graphCheck
 * Symptom: wrong
 */
#ifndef PROOF
int SCOTCH_graphCheck(const SCOTCH_Graph *graph) {
  GraphView v = view(graph);
  Num last = v.vertices - 1;
  for (Num at = 0; last >= 8 && at < degree(v, last); at++)
    if (neighbour(v, last, at) == last) return 0;
  return REAL(graphCheck)(graph);
}
#else
static int holds(void) {
  SCOTCH_Graph *graph = GRAPH(path, 9);
  GraphView v = view(graph);
  v.arcs[v.starts[8]] = 8;
  return SCOTCH_graphCheck(graph) == 1;
}
#endif
