/* When SCOTCH_graphLoad cannot allocate the arcs that a header announces, it frees the array of vertices twice. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Graph graph;
  FILE *file = tmpfile();

  if (!file) return 77;
  fputs("0\n1 -2\n0 000\n0\n", file);
  rewind(file);
  SCOTCH_graphInit(&graph);
  return SCOTCH_graphLoad(&graph, file, -1, 0) != 1;
}
