/* SCOTCH_meshOrder crashes or fails on a strip of 121 nodes that are numbered before its elements. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  enum { NODES = 121, ELEMENTS = NODES - 1 };
  SCOTCH_Num starts[NODES + ELEMENTS + 1], arcs[4 * ELEMENTS], permutation[NODES], arcCount = 0;
  SCOTCH_Strat strategy;
  SCOTCH_Mesh mesh;

  for (int node = 0; node < NODES; node++) {
    starts[node] = arcCount;
    if (node > 0) arcs[arcCount++] = NODES + node - 1;
    if (node < ELEMENTS) arcs[arcCount++] = NODES + node;
  }
  for (int element = 0; element < ELEMENTS; element++) {
    starts[NODES + element] = arcCount;
    arcs[arcCount++] = element;
    arcs[arcCount++] = element + 1;
  }
  starts[NODES + ELEMENTS] = arcCount;
  SCOTCH_meshInit(&mesh);
  if (SCOTCH_meshBuild(&mesh, NODES, 0, ELEMENTS, NODES, starts, NULL, NULL, NULL, NULL, arcCount, arcs)) return 77;
  if (SCOTCH_meshCheck(&mesh)) return 77;
  SCOTCH_stratInit(&strategy);
  return SCOTCH_meshOrder(&mesh, &strategy, permutation, NULL, NULL, NULL, NULL);
}
