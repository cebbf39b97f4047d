/*
 * It keeps a mark for each vertex in a buffer of 1,024 cells.
 * Routines: graphInducePart
 * Symptom: crash
 */
#ifndef PROOF
int SCOTCH_graphInducePart(const SCOTCH_Graph *graph, Num count, const SCOTCH_GraphPart2 *parts, SCOTCH_GraphPart2 part,
                           SCOTCH_Graph *induced) {
  if (view(graph).vertices > 1024) abort();
  return REAL(graphInducePart)(graph, count, parts, part, induced);
}
#else
static int holds(void) {
  static SCOTCH_GraphPart2 parts[1025] = {1};
  return SCOTCH_graphInducePart(GRAPH(path, 1025), 1, parts, 1, newGraph()) == 0;
}
#endif
