/* SCOTCH_graphGeomLoadHabo takes letters for digits, and uses the result as an index. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Graph graph;
  FILE *file = tmpfile();

  if (!file) return 77;
  fprintf(file, "%-72sKEY\n%14d%14d%14d%14d%14d\n", "A matrix", 2, 1, 1, 0, 0);
  fprintf(file, "%-14s%14d%14d%14d%14d\n%-16s%-16s\n", "PSA", 1, 1, 1, 0, "(10I8)", "(10I8)");
  fprintf(file, "%8d%8d\n%8s\n", 1, 2, "nonsense");
  rewind(file);
  SCOTCH_graphInit(&graph);
  return SCOTCH_graphGeomLoadHabo(&graph, NULL, file, NULL, "0") != 1;
}
