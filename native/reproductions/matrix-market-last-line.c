/* SCOTCH_graphGeomLoadMmkt refuses a pattern file whose last entry has no newline after it. */
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <scotch.h>

int main(void) {
  char text[] = "%%MatrixMarket matrix coordinate pattern symmetric\n2 2 1\n2 1";
  FILE *file = fmemopen(text, strlen(text), "r");
  SCOTCH_Graph graph;

  if (!file || SCOTCH_graphInit(&graph)) return 77;
  return SCOTCH_graphGeomLoadMmkt(&graph, NULL, file, NULL, "") != 0;
}
