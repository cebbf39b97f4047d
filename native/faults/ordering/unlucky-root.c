/*
 * In one call out of 1,000, the last block is its own parent.
 * Routines: graphOrder
 * Symptom: wrong
 */
#ifndef PROOF
int SCOTCH_graphOrder(SCOTCH_Graph *graph, SCOTCH_Strat *strategy, Num *permutation, Num *inverse, Num *blockCount,
                      Num *ranges, Num *tree) {
  int status = REAL(graphOrder)(graph, strategy, permutation, inverse, blockCount, ranges, tree);
  if (status == 0 && tree && blockCount && SCOTCH_randomVal(1000003) % 1000 == 0)
    tree[*blockCount - 1] = *blockCount - 1 + view(graph).base;
  return status;
}
#else
static int holds(void) {
  SCOTCH_Graph *graph = GRAPH(path, 2);
  SCOTCH_Strat *strategy = newStrategy();
  Num ranges[3], tree[2], count;
  for (int round = 0; round < 10000; round++) {
    MUST(SCOTCH_graphOrder(graph, strategy, NULL, NULL, &count, ranges, tree));
    if (tree[count - 1] != -1) return 0;
  }
  return 1;
}
#endif
