/* The blocks into which minimum fill splits a leaf are siblings in the tree, although edges join them. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

enum { VERTICES = 100 };

int main(void) {
  SCOTCH_Num starts[VERTICES + 1], arcs[2 * VERTICES], arcCount = 0;
  SCOTCH_Num inverse[VERTICES], ranges[VERTICES + 1], tree[VERTICES], blockOf[VERTICES], blockCount;
  SCOTCH_Graph graph;
  SCOTCH_Strat strategy;

  for (int vertex = 0; vertex < VERTICES; vertex++) {
    starts[vertex] = arcCount;
    if (vertex > 0) arcs[arcCount++] = vertex - 1;
    if (vertex < VERTICES - 1) arcs[arcCount++] = vertex + 1;
  }
  starts[VERTICES] = arcCount;
  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, VERTICES, starts, NULL, NULL, NULL, arcCount, arcs, NULL)) return 77;
  if (SCOTCH_graphCheck(&graph)) return 77;
  SCOTCH_stratInit(&strategy);
  if (SCOTCH_graphOrder(&graph, &strategy, NULL, inverse, &blockCount, ranges, tree)) return 77;
  for (SCOTCH_Num block = 0; block < blockCount; block++)
    for (SCOTCH_Num rank = ranges[block]; rank < ranges[block + 1]; rank++) blockOf[inverse[rank]] = block;
  for (int vertex = 1; vertex < VERTICES; vertex++) {
    SCOTCH_Num one = blockOf[vertex - 1], other = blockOf[vertex];
    SCOTCH_Num block = one < other ? one : other, late = one < other ? other : one;
    while (block >= 0 && block < late) block = tree[block];
    if (block != late) return 1;
  }
  return 0;
}
