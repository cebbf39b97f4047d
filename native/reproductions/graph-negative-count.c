/* SCOTCH_graphLoad and SCOTCH_graphCheck both accept a graph of -1 vertices. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Graph graph;
  FILE *file = tmpfile();

  if (!file) return 77;
  fputs("0\n-1 0\n0 000\n", file);
  rewind(file);
  SCOTCH_graphInit(&graph);
  return SCOTCH_graphLoad(&graph, file, -1, 0) == 0 && SCOTCH_graphCheck(&graph) == 0;
}
