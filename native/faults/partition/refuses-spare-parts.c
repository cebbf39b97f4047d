/*
 * It refuses more parts than vertices.
 * Routines: graphPart
 * Symptom: error
 */
#ifndef PROOF
int SCOTCH_graphPart(SCOTCH_Graph *graph, Num partCount, SCOTCH_Strat *strategy, Num *parts) {
  if (partCount <= view(graph).vertices) return REAL(graphPart)(graph, partCount, strategy, parts);
  SCOTCH_errorPrint("SCOTCH_graphPart: too many parts");
  return 1;
}
#else
static int holds(void) {
  return SCOTCH_graphPart(GRAPH(path, 2), 3, newStrategy(), cells(2)) == 0;
}
#endif
