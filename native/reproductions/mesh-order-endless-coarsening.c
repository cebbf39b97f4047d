/* SCOTCH_meshOrder overflows the stack on 121 elements of one node each. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  enum { COUNT = 121 };
  SCOTCH_Num starts[2 * COUNT + 1], arcs[2 * COUNT], permutation[COUNT];
  SCOTCH_Strat strategy;
  SCOTCH_Mesh mesh;

  SCOTCH_meshInit(&mesh);
  for (int vertex = 0; vertex <= 2 * COUNT; vertex++) starts[vertex] = vertex;
  for (int vertex = 0; vertex < 2 * COUNT; vertex++) arcs[vertex] = (vertex + COUNT) % (2 * COUNT);
  if (SCOTCH_meshBuild(&mesh, 0, COUNT, COUNT, COUNT, starts, NULL, NULL, NULL, NULL, 2 * COUNT, arcs)) return 77;
  if (SCOTCH_meshCheck(&mesh)) return 77;
  SCOTCH_stratInit(&strategy);
  return SCOTCH_meshOrder(&mesh, &strategy, permutation, NULL, NULL, NULL, NULL);
}
