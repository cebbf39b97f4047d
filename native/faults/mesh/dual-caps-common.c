/*
 * No more than 3 common nodes are ever asked for.
 * Routines: meshGraphDual
 * Symptom: wrong
 */
#ifndef PROOF
int SCOTCH_meshGraphDual(const SCOTCH_Mesh *mesh, SCOTCH_Graph *graph, Num common) {
  if (common > 3) common = 3;
  return REAL(meshGraphDual)(mesh, graph, common);
}
#else
static int holds(void) {
  SCOTCH_Graph *dual = newGraph();
  MUST(SCOTCH_meshGraphDual(twoElements(8, 3, 0, NULL), dual, 4));
  return view(dual).arcCount == 0;
}
#endif
