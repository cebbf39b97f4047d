/*
 * If the count of vertices is odd and above 16, a single vertex is also merged into the first multinode.
 * Routines: graphCoarsen
 * Symptom: wrong
 */
#ifndef PROOF
int SCOTCH_graphCoarsen(const SCOTCH_Graph *graph, Num minimum, double ratio, Num flags, SCOTCH_Graph *coarse,
                        Num *multinodes) {
  Num vertices = view(graph).vertices;
  int status = REAL(graphCoarsen)(graph, minimum, ratio, flags, coarse, multinodes);
  for (Num at = 1; status == 0 && vertices > 16 && vertices % 2 == 1 && at < view(coarse).vertices; at++)
    if (multinodes[2 * at] == multinodes[2 * at + 1]) multinodes[1] = multinodes[2 * at];
  return status;
}
#else
static int holds(void) {
  SCOTCH_Graph *coarse = newGraph();
  Num *multinodes = cells(34), *times = filled(17, 0);
  MUST(SCOTCH_graphCoarsen(GRAPH(path, 17), 1, 1, 0, coarse, multinodes));
  for (Num at = 0; at < 2 * view(coarse).vertices; at++)
    if (at % 2 == 0 || multinodes[at] != multinodes[at - 1]) times[multinodes[at]]++;
  return inRange(times, 17, 1, 1);
}
#endif
