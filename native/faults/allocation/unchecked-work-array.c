/*
 * Each ordering clears a work array without asking whether it has got one.
 * Routines: graphOrder
 * Symptom: crash
 */
#ifndef PROOF
int SCOTCH_graphOrder(SCOTCH_Graph *graph, SCOTCH_Strat *strategy, Num *permutation, Num *inverse, Num *blockCount,
                      Num *ranges, Num *tree) {
  volatile Num *work = malloc((view(graph).vertices + 1) * sizeof(Num));
  work[0] = 0;
  free((void *)work);
  return REAL(graphOrder)(graph, strategy, permutation, inverse, blockCount, ranges, tree);
}
#else
static volatile int failsNext;

void *malloc(size_t size) {
  void *__libc_malloc(size_t);
  return failsNext && failsNext-- ? NULL : __libc_malloc(size);
}

static int holds(void) {
  SCOTCH_Graph *graph = GRAPH(path, 4);
  SCOTCH_Strat strategy;
  Num permutation[4];
  MUST(SCOTCH_stratInit(&strategy) || SCOTCH_stratGraphOrder(&strategy, "s"));
  failsNext = 1;
  SCOTCH_graphOrder(graph, &strategy, permutation, NULL, NULL, NULL, NULL);
  return 1;
}
#endif
