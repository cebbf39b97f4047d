/*
 * The count of colors is the largest color, not one more.
 * Routines: graphColor
 * Symptom: wrong
 */
#ifndef PROOF
int SCOTCH_graphColor(const SCOTCH_Graph *graph, Num *colors, Num *colorCount, Num flags) {
  int status = REAL(graphColor)(graph, colors, colorCount, flags);
  --*colorCount;
  return status;
}
#else
static int holds(void) {
  Num *colors = cells(3), count;
  MUST(SCOTCH_graphColor(GRAPH(path, 3), colors, &count, 0));
  return inRange(colors, 3, 0, count - 1);
}
#endif
