/*
 * The parts of a mapping file pass through a signed byte.
 * Routines: graphTabLoad
 * Symptom: wrong
 */
#ifndef PROOF
int SCOTCH_graphTabLoad(const SCOTCH_Graph *graph, Num *parts, FILE *file) {
  int status = REAL(graphTabLoad)(graph, parts, file);
  for (Num vertex = 0; status == 0 && vertex < view(graph).vertices; vertex++) parts[vertex] = (int8_t)parts[vertex];
  return status;
}
#else
static int holds(void) {
  Num part;
  MUST(SCOTCH_graphTabLoad(GRAPH(none, 1), &part, fileOf("1\n0 200\n")));
  return part == 200;
}
#endif
