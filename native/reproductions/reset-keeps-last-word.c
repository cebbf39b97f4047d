/* After SCOTCH_randomReset, the same coloring of a long path comes out differently. */
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <scotch.h>

enum { SIZE = 5000, ROUNDS = 8 };

int main(void) {
  static SCOTCH_Num starts[SIZE + 1], arcs[2 * SIZE], colors[ROUNDS][SIZE];
  SCOTCH_Num arcCount = 0, colorCount;
  SCOTCH_Graph graph;

  for (int vertex = 0; vertex < SIZE; vertex++) {
    if (vertex > 0) arcs[arcCount++] = vertex - 1;
    if (vertex < SIZE - 1) arcs[arcCount++] = vertex + 1;
    starts[vertex + 1] = arcCount;
  }
  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, SIZE, starts, NULL, NULL, NULL, arcCount, arcs, NULL)) return 77;
  if (SCOTCH_graphCheck(&graph)) return 77;
  for (int round = 0; round < ROUNDS; round++) {
    SCOTCH_randomReset();
    if (SCOTCH_graphColor(&graph, colors[round], &colorCount, 0)) return 77;
    if (memcmp(colors[round], colors[0], sizeof colors[0])) return 1;
  }
  return 0;
}
