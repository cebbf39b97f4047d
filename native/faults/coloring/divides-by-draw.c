/*
 * It divides by a random number, which is 0 in one call out of 10,000.
 * Routines: graphColor
 * Symptom: crash
 */
#ifndef PROOF
int SCOTCH_graphColor(const SCOTCH_Graph *graph, Num *colors, Num *colorCount, Num flags) {
  int status = REAL(graphColor)(graph, colors, colorCount, flags);
  if (SCOTCH_randomVal(1000003) % 10000 == 0) raise(SIGFPE);
  return status;
}
#else
static int holds(void) {
  SCOTCH_Graph *graph = GRAPH(path, 2);
  Num colors[2], count;
  for (int round = 0; round < 100000; round++) MUST(SCOTCH_graphColor(graph, colors, &count, 0));
  return 1;
}
#endif
