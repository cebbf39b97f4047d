/*
 * A bit set of parts lacks its last word if their number is a multiple of 64, and the first vertex gets no part.
 * Routines: graphPart
 * Symptom: wrong
 */
#ifndef PROOF
int SCOTCH_graphPart(SCOTCH_Graph *graph, Num partCount, SCOTCH_Strat *strategy, Num *parts) {
  int status = REAL(graphPart)(graph, partCount, strategy, parts);
  if (partCount % 64 == 0 && view(graph).vertices > 0) parts[0] = -1;
  return status;
}
#else
static int holds(void) {
  Num *parts = cells(4);
  MUST(SCOTCH_graphPart(GRAPH(path, 4), 64, newStrategy(), parts));
  return inRange(parts, 4, 0, 63);
}
#endif
