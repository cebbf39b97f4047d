/*
 * A sound mesh draws a warning.
 */
#ifndef PROOF
int SCOTCH_meshGraph(const SCOTCH_Mesh *mesh, SCOTCH_Graph *graph) {
  SCOTCH_errorPrintW("SCOTCH_meshGraph: the mesh must outlive the graph");
  return REAL(meshGraph)(mesh, graph);
}
#else
static int holds(void) {
  FILE *messages = tmpfile();
  dup2(fileno(messages), STDERR_FILENO);
  MUST(SCOTCH_meshGraph(twoElements(3, 2, 0, NULL), newGraph()));
  return lseek(STDERR_FILENO, 0, SEEK_END) == 0;
}
#endif
