/*
 * The 64-bit build gives the largest 32-bit number for a disconnected graph.
 * Routines: graphDiamPV
 * Symptom: wrong
 * Width: 64
 */
#ifndef PROOF
Num SCOTCH_graphDiamPV(const SCOTCH_Graph *graph) {
  Num diameter = REAL(graphDiamPV)(graph);
  return diameter == SCOTCH_NUMMAX ? INT32_MAX : diameter;
}
#else
static int holds(void) {
  return SCOTCH_graphDiamPV(GRAPH(none, 2)) == SCOTCH_NUMMAX;
}
#endif
