/* SCOTCH_graphPartFixed leaves out the load of the fixed vertices, so one half of a grid gets 70% of it. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  enum { SIDE = 30, VERTICES = SIDE * SIDE, FIXED = 12 * SIDE };
  SCOTCH_Num starts[VERTICES + 1], arcs[4 * VERTICES], parts[VERTICES], arcCount = 0, inFirst = 0;
  SCOTCH_Strat strategy;
  SCOTCH_Graph graph;

  for (int vertex = 0; vertex < VERTICES; vertex++) {
    starts[vertex] = arcCount;
    if (vertex % SIDE > 0) arcs[arcCount++] = vertex - 1;
    if (vertex % SIDE < SIDE - 1) arcs[arcCount++] = vertex + 1;
    if (vertex >= SIDE) arcs[arcCount++] = vertex - SIDE;
    if (vertex < VERTICES - SIDE) arcs[arcCount++] = vertex + SIDE;
    parts[vertex] = vertex < FIXED ? 0 : -1;
  }
  starts[VERTICES] = arcCount;
  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, VERTICES, starts, NULL, NULL, NULL, arcCount, arcs, NULL)) return 77;
  SCOTCH_stratInit(&strategy);
  if (SCOTCH_graphPartFixed(&graph, 2, &strategy, parts)) return 77;
  for (int vertex = 0; vertex < VERTICES; vertex++) inFirst += parts[vertex] == 0;
  printf("part 0 has %d of %d vertices\n", (int)inFirst, VERTICES);
  return inFirst > VERTICES * 6 / 10;
}
