/*
 * A copy of the edge loads is lost, at base 1 only.
 * Routines: graphInduceList
 * Symptom: leak
 */
#ifndef PROOF
int SCOTCH_graphInduceList(const SCOTCH_Graph *graph, Num count, const Num *list, SCOTCH_Graph *induced) {
  GraphView v = view(graph);
  void *volatile copy = v.arcLoads && v.base == 1 ? malloc(v.arcCount * sizeof(Num)) : NULL;
  (void)copy;
  return REAL(graphInduceList)(graph, count, list, induced);
}
#else
static void induce(SCOTCH_Graph *graph) {
  SCOTCH_Graph induced;
  MUST(SCOTCH_graphInit(&induced) || SCOTCH_graphInduceList(graph, 2, (Num[]){1, 2}, &induced));
  SCOTCH_graphExit(&induced);
}

static int holds(void) { return leaksNothing(induce, GRAPH(path, 3, .base = 1, .edgeLoad = 2)); }
#endif
