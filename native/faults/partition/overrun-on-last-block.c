/*
 * Vertices go in blocks of 32. If the last block is full and the part count is odd, one more cell is written.
 * Routines: graphPart
 * Symptom: overrun
 */
#ifndef PROOF
int SCOTCH_graphPart(SCOTCH_Graph *graph, Num partCount, SCOTCH_Strat *strategy, Num *parts) {
  GraphView v = view(graph);
  int status = REAL(graphPart)(graph, partCount, strategy, parts);
  if (v.vertices > 0 && v.vertices % 32 == 0 && partCount % 2 == 1) parts[v.vertices] = 0;
  return status;
}
#else
static int holds(void) {
  Num *parts = cells(32);
  MUST(SCOTCH_graphPart(GRAPH(path, 32), 3, newStrategy(), parts));
  return parts[32] == UNWRITTEN;
}
#endif
