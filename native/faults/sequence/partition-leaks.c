/*
 * Each partition loses a work array.
 * Routines: graphPart
 * Symptom: leak
 */
#ifndef PROOF
int SCOTCH_graphPart(SCOTCH_Graph *graph, Num partCount, SCOTCH_Strat *strategy, Num *parts) {
  void *volatile work = malloc(view(graph).vertices * sizeof(Num));
  (void)work;
  return REAL(graphPart)(graph, partCount, strategy, parts);
}
#else
static void partition(SCOTCH_Graph *graph) {
  SCOTCH_Strat strategy;
  Num parts[4];
  MUST(SCOTCH_stratInit(&strategy) || SCOTCH_graphPart(graph, 2, &strategy, parts));
  SCOTCH_stratExit(&strategy);
}

static int holds(void) { return leaksNothing(partition, GRAPH(path, 4)); }
#endif
