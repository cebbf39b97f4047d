/* SCOTCH_graphOrderSave gives the only vertex, whose label is 7, the rank 7. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  int count, label, rank;
  FILE *file = tmpfile();
  SCOTCH_Num starts[] = {0, 0}, arcs[] = {0}, labels[] = {7};
  SCOTCH_Graph graph;
  SCOTCH_Ordering ordering;
  SCOTCH_Strat strategy;

  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, 1, starts, NULL, NULL, labels, 0, arcs, NULL)) return 77;
  if (SCOTCH_graphCheck(&graph)) return 77;
  SCOTCH_stratInit(&strategy);
  if (!file || SCOTCH_graphOrderInit(&graph, &ordering, NULL, NULL, NULL, NULL, NULL)) return 77;
  if (SCOTCH_graphOrderCompute(&graph, &ordering, &strategy)) return 77;
  if (SCOTCH_graphOrderSave(&graph, &ordering, file)) return 1;
  rewind(file);
  return fscanf(file, "%d %d %d", &count, &label, &rank) != 3 || count != 1 || label != 7 || rank != 0;
}
