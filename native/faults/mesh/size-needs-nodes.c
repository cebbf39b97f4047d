/*
 * Whoever asks for the count of elements is taken to ask for that of nodes too.
 * Routines: meshSize
 * Symptom: crash
 */
#ifndef PROOF
void SCOTCH_meshSize(const SCOTCH_Mesh *mesh, Num *elements, Num *nodes, Num *arcs) {
  if (elements && !nodes) raise(SIGSEGV);
  REAL(meshSize)(mesh, elements, nodes, arcs);
}
#else
static int holds(void) {
  Num elements;
  SCOTCH_meshSize(twoElements(3, 2, 0, NULL), &elements, NULL, NULL);
  return elements == 2;
}
#endif
