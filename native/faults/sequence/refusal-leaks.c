/*
 * A buffer is lost when a file is refused.
 * Routines: graphLoad
 * Symptom: leak
 */
#ifndef PROOF
int SCOTCH_graphLoad(SCOTCH_Graph *graph, FILE *file, Num base, Num flags) {
  void *volatile buffer = malloc(256);
  int status = REAL(graphLoad)(graph, file, base, flags);
  if (status == 0) free(buffer);
  return status;
}
#else
static void load(SCOTCH_Graph *graph) {
  FILE *file = fileOf("0 2");
  MUST(SCOTCH_graphLoad(graph, file, -1, 0) == 0 || fclose(file));
}

static int holds(void) { return leaksNothing(load, newGraph()); }
#endif
