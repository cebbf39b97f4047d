/*
 * Migration costs are scaled by the ratio's inverse, though the ratio may be 0.
 * Routines: graphRepart
 * Symptom: crash
 */
#ifndef PROOF
int SCOTCH_graphRepart(SCOTCH_Graph *graph, Num partCount, Num *old, double ratio, const Num *costs,
                       SCOTCH_Strat *strategy, Num *parts) {
  if (costs && ratio == 0) raise(SIGFPE);
  return REAL(graphRepart)(graph, partCount, old, ratio, costs, strategy, parts);
}
#else
static int holds(void) {
  return SCOTCH_graphRepart(GRAPH(path, 4), 2, filled(4, 0), 0, filled(4, 1), newStrategy(), cells(4)) == 0;
}
#endif
