/*
 * An isolated last vertex is ordered twice, in place of the vertex before it.
 * Routines: graphOrder
 * Symptom: wrong
 */
#ifndef PROOF
int SCOTCH_graphOrder(SCOTCH_Graph *graph, SCOTCH_Strat *strategy, Num *permutation, Num *inverse, Num *blockCount,
                      Num *ranges, Num *tree) {
  GraphView v = view(graph);
  int status = REAL(graphOrder)(graph, strategy, permutation, inverse, blockCount, ranges, tree);
  if (status != 0 || !inverse || v.arcCount == 0 || degree(v, v.vertices - 1) > 0) return status;
  for (Num rank = 0; rank < v.vertices; rank++)
    if (inverse[rank] == v.base + v.vertices - 2) inverse[rank]++;
  return status;
}
#else
static int firstPair(Num low, Num high) { return high == 1; }

static int holds(void) {
  Num *inverse = cells(3);
  MUST(SCOTCH_graphOrder(GRAPH(firstPair, 3), newStrategy(), cells(3), inverse, NULL, NULL, NULL));
  return isPermutation(inverse, 3, 0);
}
#endif
