/*
 * A list of all vertices but one is taken for the whole graph.
 * Routines: graphOrderComputeList
 * Symptom: wrong
 */
#ifndef PROOF
int SCOTCH_graphOrderComputeList(SCOTCH_Graph *graph, SCOTCH_Ordering *ordering, Num count, const Num *list,
                                 SCOTCH_Strat *strategy) {
  if (count > 1 && count == view(graph).vertices - 1) count++, list = NULL;
  return REAL(graphOrderComputeList)(graph, ordering, count, list, strategy);
}
#else
static int holds(void) {
  SCOTCH_Graph *graph = GRAPH(none, 3);
  SCOTCH_Ordering ordering;
  Num *permutation = cells(3);
  MUST(SCOTCH_graphOrderInit(graph, &ordering, permutation, NULL, NULL, NULL, NULL));
  MUST(SCOTCH_graphOrderComputeList(graph, &ordering, 2, (Num[]){1, 2}, newStrategy()));
  return permutation[0] == 2;
}
#endif
