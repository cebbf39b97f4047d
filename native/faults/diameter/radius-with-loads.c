/*
 * With both kinds of loads it gives the radius. Scotch's known defect with vertex loads could hide it.
 * Routines: graphDiamPV
 * Symptom: wrong
 */
#ifndef PROOF
Num SCOTCH_graphDiamPV(const SCOTCH_Graph *graph) {
  GraphView v = view(graph);
  Num diameter = REAL(graphDiamPV)(graph);
  return v.vertexLoads && v.arcLoads && diameter != SCOTCH_NUMMAX ? (diameter + 1) / 2 : diameter;
}
#else
static int holds(void) {
  return SCOTCH_graphDiamPV(GRAPH(path, 3, .vertexLoad = 1, .edgeLoad = 10)) >= 20;
}
#endif
