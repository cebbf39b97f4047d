/*
 * It waits for ever on a graph of exactly 100 vertices: one test says "below 100", and the other "above".
 * Routines: graphOrder
 * Symptom: hang
 */
#ifndef PROOF
int SCOTCH_graphOrder(SCOTCH_Graph *graph, SCOTCH_Strat *strategy, Num *permutation, Num *inverse, Num *blockCount,
                      Num *ranges, Num *tree) {
  while (view(graph).vertices == 100) pause();
  return REAL(graphOrder)(graph, strategy, permutation, inverse, blockCount, ranges, tree);
}
#else
static int holds(void) {
  return SCOTCH_graphOrder(GRAPH(path, 100), newStrategy(), cells(100), NULL, NULL, NULL, NULL) == 0;
}
#endif
