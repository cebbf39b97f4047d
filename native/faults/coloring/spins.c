/*
 * A loop never ends at base 1, if a vertex has degree 3.
 * Routines: graphColor
 * Symptom: hang
 */
#ifndef PROOF
int SCOTCH_graphColor(const SCOTCH_Graph *graph, Num *colors, Num *colorCount, Num flags) {
  GraphView v = view(graph);
  for (volatile int spinning = v.base == 1 && hasDegree(v, 3); spinning;) continue;
  return REAL(graphColor)(graph, colors, colorCount, flags);
}
#else
static int holds(void) {
  Num count;
  return SCOTCH_graphColor(GRAPH(star, 4, .base = 1), cells(4), &count, 0) == 0;
}
#endif
