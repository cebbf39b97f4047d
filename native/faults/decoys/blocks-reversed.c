/*
 * The vertices of each column block come in the opposite order. The natural order stays, since the simple method promises it.
 */
#ifndef PROOF
int SCOTCH_graphOrder(SCOTCH_Graph *graph, SCOTCH_Strat *strategy, Num *permutation, Num *inverse, Num *blockCount,
                      Num *ranges, Num *tree) {
  GraphView v = view(graph);
  Num size = v.vertices + 1, *own = malloc(2 * size * sizeof(Num)), count;
  if (!own) return 1;
  if (!inverse) inverse = own;
  if (!ranges) ranges = own + size;
  if (!blockCount) blockCount = &count;
  int status = REAL(graphOrder)(graph, strategy, permutation, inverse, blockCount, ranges, tree);
  int isNatural = 1;
  for (Num rank = 0; status == 0 && rank < v.vertices; rank++) isNatural &= inverse[rank] == rank + v.base;
  for (Num block = 0; !isNatural && block < *blockCount; block++) {
    for (Num low = ranges[block] - v.base, high = ranges[block + 1] - v.base - 1; low < high; low++, high--) {
      Num first = inverse[high], last = inverse[low];
      inverse[low] = first, inverse[high] = last;
      if (permutation) permutation[first - v.base] = low + v.base, permutation[last - v.base] = high + v.base;
    }
  }
  free(own);
  return status;
}
#else
static int holds(void) {
  SCOTCH_Strat *strategy = newStrategy();
  Num *permutation = cells(3);
  MUST(SCOTCH_stratGraphOrder(strategy, "g"));
  MUST(SCOTCH_graphOrder(GRAPH(star, 3), strategy, permutation, NULL, NULL, NULL, NULL));
  return permutation[1] > permutation[2];
}
#endif
