/*
 * The Chaco reader takes no vertex load above 9,999.
 * Routines: graphGeomLoadChac
 * Symptom: wrong
 */
#ifndef PROOF
int SCOTCH_graphGeomLoadChac(SCOTCH_Graph *graph, SCOTCH_Geom *geometry, FILE *file, FILE *geometryFile,
                             const char *options) {
  int status = REAL(graphGeomLoadChac)(graph, geometry, file, geometryFile, options);
  if (status != 0) return status;
  GraphView v = view(graph);
  for (Num vertex = 0; v.vertexLoads && vertex < v.vertices; vertex++)
    while (v.vertexLoads[vertex] > 9999) v.vertexLoads[vertex] /= 10;
  return 0;
}
#else
static int holds(void) {
  SCOTCH_Graph *graph = newGraph();
  MUST(SCOTCH_graphGeomLoadChac(graph, NULL, fileOf("2 1 010\n12345 2\n1 1\n"), NULL, ""));
  return view(graph).vertexLoads[0] == 12345;
}
#endif
