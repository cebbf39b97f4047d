/*
 * Whoever asks for the tree is taken to ask for the ranges too.
 * Routines: graphOrder
 * Symptom: crash
 */
#ifndef PROOF
int SCOTCH_graphOrder(SCOTCH_Graph *graph, SCOTCH_Strat *strategy, Num *permutation, Num *inverse, Num *blockCount,
                      Num *ranges, Num *tree) {
  if (tree && !ranges && blockCount) raise(SIGSEGV);
  return REAL(graphOrder)(graph, strategy, permutation, inverse, blockCount, ranges, tree);
}
#else
static int holds(void) {
  Num count;
  return SCOTCH_graphOrder(GRAPH(path, 3), newStrategy(), cells(3), cells(3), &count, NULL, cells(3)) == 0;
}
#endif
