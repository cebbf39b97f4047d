/*
 * Merged vertex loads are added in 16 bits.
 * Routines: graphCoarsenBuild
 * Symptom: wrong
 */
#ifndef PROOF
int SCOTCH_graphCoarsenBuild(const SCOTCH_Graph *graph, Num count, Num *mates, SCOTCH_Graph *coarse, Num *multinodes) {
  int status = REAL(graphCoarsenBuild)(graph, count, mates, coarse, multinodes);
  if (status != 0) return status;
  GraphView v = view(coarse);
  for (Num vertex = 0; v.vertexLoads && vertex < v.vertices; vertex++) v.vertexLoads[vertex] &= 0xffff;
  return 0;
}
#else
static int holds(void) {
  SCOTCH_Graph *coarse = newGraph();
  MUST(SCOTCH_graphCoarsenBuild(GRAPH(path, 2, .vertexLoad = 40000), 1, (Num[]){1, 0}, coarse, cells(2)));
  return view(coarse).vertexLoads[0] == 80000;
}
#endif
