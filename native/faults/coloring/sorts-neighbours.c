/*
 * It sorts the first two neighbours of each vertex in the caller's array.
 * Routines: graphColor
 * Symptom: wrong
 */
#ifndef PROOF
int SCOTCH_graphColor(const SCOTCH_Graph *graph, Num *colors, Num *colorCount, Num flags) {
  GraphView v = view(graph);
  for (Num vertex = 0; vertex < v.vertices; vertex++) {
    Num *around = v.arcs + v.starts[vertex] - v.base;
    if (degree(v, vertex) < 2 || around[0] < around[1]) continue;
    Num first = around[0];
    around[0] = around[1], around[1] = first;
  }
  return REAL(graphColor)(graph, colors, colorCount, flags);
}
#else
static int holds(void) {
  SCOTCH_Graph *graph = GRAPH(star, 3);
  Num *arcs = view(graph).arcs, count;
  arcs[0] = 2, arcs[1] = 1;
  MUST(SCOTCH_graphColor(graph, cells(3), &count, 0));
  return arcs[0] == 2;
}
#endif
