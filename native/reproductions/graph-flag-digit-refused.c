/* SCOTCH_graphLoad refuses the flag 200, although any digit but 0 announces labels. */
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <scotch.h>

int main(void) {
  char text[] = "0\n1 0\n0 200\n0 0\n";
  FILE *file = fmemopen(text, strlen(text), "r");
  SCOTCH_Graph graph;

  if (!file || SCOTCH_graphInit(&graph)) return 77;
  return SCOTCH_graphLoad(&graph, file, -1, 0) != 0;
}
