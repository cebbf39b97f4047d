/*
 * At base 1, each vertex gets a color of its own.
 */
#ifndef PROOF
int SCOTCH_graphColor(const SCOTCH_Graph *graph, Num *colors, Num *colorCount, Num flags) {
  GraphView v = view(graph);
  int status = REAL(graphColor)(graph, colors, colorCount, flags);
  if (v.base == 0) return status;
  for (*colorCount = 0; *colorCount < v.vertices; ++*colorCount) colors[*colorCount] = *colorCount;
  return status;
}
#else
static int holds(void) {
  Num count;
  MUST(SCOTCH_graphColor(GRAPH(path, 20, .base = 1), cells(20), &count, 0));
  return count < 20;
}
#endif
