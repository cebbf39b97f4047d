/*
 * The 64-bit build adds the vertex loads in an int, and refuses the negative sum.
 * Routines: graphPart
 * Symptom: error
 * Width: 64
 */
#ifndef PROOF
int SCOTCH_graphPart(SCOTCH_Graph *graph, Num partCount, SCOTCH_Strat *strategy, Num *parts) {
  GraphView v = view(graph);
  uint32_t sum = 0;
  for (Num vertex = 0; v.vertexLoads && vertex < v.vertices; vertex++) sum += v.vertexLoads[vertex];
  if ((int32_t)sum < 0) return 1;
  return REAL(graphPart)(graph, partCount, strategy, parts);
}
#else
static int holds(void) {
  return SCOTCH_graphPart(GRAPH(path, 3, .vertexLoad = 1 << 30), 2, newStrategy(), cells(3)) == 0;
}
#endif
