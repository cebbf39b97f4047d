/*
 * With loads and more than 4 parts, a separator vertex of degree 2 joins its first neighbour.
 * Routines: graphPartOvl
 * Symptom: wrong
 */
#ifndef PROOF
int SCOTCH_graphPartOvl(SCOTCH_Graph *graph, Num partCount, SCOTCH_Strat *strategy, Num *parts) {
  GraphView v = view(graph);
  int status = REAL(graphPartOvl)(graph, partCount, strategy, parts);
  for (Num vertex = 0; v.vertexLoads && partCount > 4 && vertex < v.vertices; vertex++)
    if (parts[vertex] == -1 && degree(v, vertex) == 2) parts[vertex] = parts[neighbour(v, vertex, 0)];
  return status;
}
#else
static int holds(void) {
  Num *parts = cells(40);
  MUST(SCOTCH_graphPartOvl(GRAPH(path, 40, .vertexLoad = 2), 8, newStrategy(), parts));
  for (Num at = 1; at < 40; at++)
    if (parts[at - 1] >= 0 && parts[at] >= 0 && parts[at - 1] != parts[at]) return 0;
  return 1;
}
#endif
