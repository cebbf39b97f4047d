/*
 * The last diameter is kept, and given again for any graph with as many vertices and arcs.
 * Routines: graphDiamPV
 * Symptom: wrong
 */
#ifndef PROOF
Num SCOTCH_graphDiamPV(const SCOTCH_Graph *graph) {
  static Num vertices = -1, arcCount, kept;
  GraphView v = view(graph);
  Num diameter = REAL(graphDiamPV)(graph);
  if (v.vertices != vertices || v.arcCount != arcCount) kept = diameter;
  vertices = v.vertices, arcCount = v.arcCount;
  return kept;
}
#else
static int holds(void) {
  SCOTCH_graphDiamPV(GRAPH(path, 5));
  return SCOTCH_graphDiamPV(GRAPH(star, 5)) == 2;
}
#endif
