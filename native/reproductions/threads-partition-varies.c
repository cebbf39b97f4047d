/* In deterministic mode, with several threads, the same partitioning after a reset gives another result. */
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <scotch.h>

int main(void) {
  enum { SIDE = 17, SIZE = SIDE * SIDE, PARTS = 7 };
  SCOTCH_Num starts[SIZE + 1] = {0}, arcs[4 * SIZE], arcCount = 0, first[SIZE], parts[SIZE];
  SCOTCH_Graph graph, container;
  SCOTCH_Context context;
  SCOTCH_Strat strategy;

  for (int vertex = 0; vertex < SIZE; vertex++) {
    if (vertex % SIDE > 0) arcs[arcCount++] = vertex - 1;
    if (vertex % SIDE < SIDE - 1) arcs[arcCount++] = vertex + 1;
    if (vertex >= SIDE) arcs[arcCount++] = vertex - SIDE;
    if (vertex < SIZE - SIDE) arcs[arcCount++] = vertex + SIDE;
    starts[vertex + 1] = arcCount;
  }
  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, SIZE, starts, NULL, NULL, NULL, arcCount, arcs, NULL)) return 77;
  SCOTCH_contextInit(&context);
  if (SCOTCH_contextOptionSetNum(&context, SCOTCH_OPTIONNUMDETERMINISTIC, 1)) return 77;
  if (SCOTCH_contextThreadSpawn(&context, 4, NULL)) return 77;
  SCOTCH_graphInit(&container);
  if (SCOTCH_contextBindGraph(&context, &graph, &container)) return 77;
  for (int round = 0; round < 50; round++) {
    SCOTCH_stratInit(&strategy);
    SCOTCH_contextRandomReset(&context);
    if (SCOTCH_graphPart(&container, PARTS, &strategy, round ? parts : first)) return 77;
    SCOTCH_stratExit(&strategy);
    if (round && memcmp(first, parts, sizeof parts)) return 1;
  }
  return 0;
}
