/*
 * When it loads at base 1, discarding the edge loads discards the vertex loads too.
 * Routines: graphLoad
 * Symptom: wrong
 */
#ifndef PROOF
int SCOTCH_graphLoad(SCOTCH_Graph *graph, FILE *file, Num base, Num flags) {
  if (base == 1 && flags == 2) flags = 3;
  return REAL(graphLoad)(graph, file, base, flags);
}
#else
static int holds(void) {
  SCOTCH_Graph *graph = newGraph();
  MUST(SCOTCH_graphLoad(graph, fileOf("0 2 2 0 001 5 1 1 6 1 0\n"), 1, 2));
  return view(graph).vertexLoads != NULL;
}
#endif
