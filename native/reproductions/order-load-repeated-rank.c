/* SCOTCH_graphOrderLoad does not check its ranks: where one is repeated, it uses an unwritten cell as an index. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Num starts[] = {0, 0, 0}, arcs[] = {0};
  SCOTCH_Num permutation[2], inverse[] = {-77777777, -77777777};
  SCOTCH_Graph graph;
  SCOTCH_Ordering ordering;
  FILE *file = tmpfile();

  if (!file) return 77;
  fputs("2\n0 0\n1 0\n", file);
  rewind(file);
  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, 2, starts, NULL, NULL, NULL, 0, arcs, NULL)) return 77;
  if (SCOTCH_graphOrderInit(&graph, &ordering, permutation, inverse, NULL, NULL, NULL)) return 77;
  return SCOTCH_graphOrderLoad(&graph, &ordering, file) != 1;
}
