/* SCOTCH_graphOrderLoad reads as many ranks as the file announces, into arrays that are sized for the graph. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Num starts[] = {0, 0}, arcs[] = {0}, ranks[] = {-9, -9}, inverse[] = {-9, -9};
  SCOTCH_Graph graph;
  SCOTCH_Ordering ordering;
  FILE *file = tmpfile();

  if (!file) return 77;
  fputs("2\n0 0\n1 1\n", file);
  rewind(file);
  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, 1, starts, NULL, NULL, NULL, 0, arcs, NULL)) return 77;
  if (SCOTCH_graphOrderInit(&graph, &ordering, ranks, inverse, NULL, NULL, NULL)) return 77;
  SCOTCH_graphOrderLoad(&graph, &ordering, file);
  return ranks[1] != -9 || inverse[1] != -9;
}
