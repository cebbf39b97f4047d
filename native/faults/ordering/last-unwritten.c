/*
 * At base 1 the last rank is not written, if a vertex has degree 3.
 * Routines: graphOrder
 * Symptom: wrong
 */
#ifndef PROOF
int SCOTCH_graphOrder(SCOTCH_Graph *graph, SCOTCH_Strat *strategy, Num *permutation, Num *inverse, Num *blockCount,
                      Num *ranges, Num *tree) {
  GraphView v = view(graph);
  Num *last = permutation && v.base == 1 && hasDegree(v, 3) ? &permutation[v.vertices - 1] : NULL;
  Num before = last ? *last : 0;
  int status = REAL(graphOrder)(graph, strategy, permutation, inverse, blockCount, ranges, tree);
  if (last) *last = before;
  return status;
}
#else
static int holds(void) {
  Num *permutation = cells(4);
  MUST(SCOTCH_graphOrder(GRAPH(star, 4, .base = 1), newStrategy(), permutation, NULL, NULL, NULL, NULL));
  return isPermutation(permutation, 4, 1);
}
#endif
