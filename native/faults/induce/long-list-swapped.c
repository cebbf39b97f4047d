/*
 * The first two vertices of a list of more than 16 are put in ascending order.
 * Routines: graphInduceList
 * Symptom: wrong
 */
#ifndef PROOF
int SCOTCH_graphInduceList(const SCOTCH_Graph *graph, Num count, const Num *list, SCOTCH_Graph *induced) {
  if (count <= 16 || list[0] < list[1]) return REAL(graphInduceList)(graph, count, list, induced);
  Num sorted[count];
  memcpy(sorted, list, sizeof sorted);
  sorted[0] = list[1], sorted[1] = list[0];
  return REAL(graphInduceList)(graph, count, sorted, induced);
}
#else
static int holds(void) {
  SCOTCH_Graph *induced = newGraph();
  Num list[17];
  for (Num at = 0; at < 17; at++) list[at] = 16 - at;
  MUST(SCOTCH_graphInduceList(GRAPH(path, 18), 17, list, induced));
  return degree(view(induced), 0) == 1;
}
#endif
