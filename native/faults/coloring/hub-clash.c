/*
 * Only 32 neighbours are looked at, so the 33rd gets its hub's color. Scotch's known clashes could hide it.
 * Routines: graphColor
 * Symptom: wrong
 */
#ifndef PROOF
int SCOTCH_graphColor(const SCOTCH_Graph *graph, Num *colors, Num *colorCount, Num flags) {
  GraphView v = view(graph);
  int status = REAL(graphColor)(graph, colors, colorCount, flags);
  for (Num vertex = 0; vertex < v.vertices; vertex++)
    if (degree(v, vertex) > 32) colors[neighbour(v, vertex, 32)] = colors[vertex];
  return status;
}
#else
/* Scotch itself clashes on some seeds, but not on all. */
static int holds(void) {
  SCOTCH_Graph *graph = GRAPH(star, 34);
  Num *colors = cells(34), count;
  for (int round = 0; round < 100; round++) {
    MUST(SCOTCH_graphColor(graph, colors, &count, 0));
    if (colors[33] != colors[0]) return 1;
  }
  return 0;
}
#endif
