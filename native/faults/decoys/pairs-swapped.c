/*
 * Each multinode names its two vertices in the other order.
 */
#ifndef PROOF
int SCOTCH_graphCoarsenBuild(const SCOTCH_Graph *graph, Num count, Num *mates, SCOTCH_Graph *coarse, Num *multinodes) {
  int status = REAL(graphCoarsenBuild)(graph, count, mates, coarse, multinodes);
  for (Num at = 0; status == 0 && at < count; at++) {
    Num first = multinodes[2 * at];
    multinodes[2 * at] = multinodes[2 * at + 1], multinodes[2 * at + 1] = first;
  }
  return status;
}
#else
static int holds(void) {
  Num multinodes[2];
  MUST(SCOTCH_graphCoarsenBuild(GRAPH(path, 2), 1, (Num[]){1, 0}, newGraph(), multinodes));
  return multinodes[0] == 0;
}
#endif
