/*
 * The largest degree is kept in a byte.
 * Routines: graphStat
 * Symptom: wrong
 */
#ifndef PROOF
void SCOTCH_graphStat(const SCOTCH_Graph *graph, Num *loadMin, Num *loadMax, Num *loadSum, double *loadMean,
                      double *loadSpread, Num *degreeMin, Num *degreeMax, double *degreeMean, double *degreeSpread,
                      Num *edgeMin, Num *edgeMax, Num *edgeSum, double *edgeMean, double *edgeSpread) {
  REAL(graphStat)(graph, loadMin, loadMax, loadSum, loadMean, loadSpread, degreeMin, degreeMax, degreeMean,
                  degreeSpread, edgeMin, edgeMax, edgeSum, edgeMean, edgeSpread);
  if (degreeMax) *degreeMax = (uint8_t)*degreeMax;
}
#else
static int holds(void) {
  Num most;
  SCOTCH_graphStat(GRAPH(star, 257), 0, 0, 0, 0, 0, 0, &most, 0, 0, 0, 0, 0, 0, 0);
  return most == 256;
}
#endif
