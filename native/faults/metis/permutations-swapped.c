/*
 * With vertex loads, the two permutations change places.
 * Routines: METIS_NodeND
 * Symptom: wrong
 */
#ifndef PROOF
int METIS_NodeND(Num *vertices, Num *starts, Num *arcs, Num *vertexLoads, Num *options, Num *inverse,
                 Num *permutation) {
  if (vertexLoads) return NEXT(METIS_NodeND)(vertices, starts, arcs, vertexLoads, options, permutation, inverse);
  return NEXT(METIS_NodeND)(vertices, starts, arcs, vertexLoads, options, inverse, permutation);
}
#else
static int holds(void) {
  SCOTCH_Graph *graph = GRAPH(path, 20, .vertexLoad = 2);
  GraphView v = view(graph);
  SCOTCH_Ordering ordering;
  Num *inverse = cells(20), *permutation = cells(20), *native = cells(20);
  MUST(METIS_NodeND(&v.vertices, v.starts, v.arcs, v.vertexLoads, NULL, inverse, permutation) != 1);
  MUST(SCOTCH_graphOrderInit(graph, &ordering, native, NULL, NULL, NULL, NULL));
  MUST(SCOTCH_graphOrderCompute(graph, &ordering, newStrategy()));
  return areEqual(permutation, native, 20);
}
#endif
