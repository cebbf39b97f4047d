/* A node without elements gets no coarse node, so its part is read from before the array of parts. Only a sanitizer shows it. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  /* A chain of elements of two nodes each, and one more node that is in none. */
  enum { ELEMENTS = 30, NODES = ELEMENTS + 2 };
  SCOTCH_Num starts[ELEMENTS + NODES + 1], arcs[4 * ELEMENTS], permutation[NODES], arcCount = 0;
  SCOTCH_Strat strategy;
  SCOTCH_Mesh mesh;

  for (int element = 0; element < ELEMENTS; element++) {
    starts[element] = arcCount;
    for (int end = 0; end < 2; end++) arcs[arcCount++] = ELEMENTS + element + end;
  }
  for (int node = 0; node < NODES; node++) {
    starts[ELEMENTS + node] = arcCount;
    if (node > 0 && node <= ELEMENTS) arcs[arcCount++] = node - 1;
    if (node < ELEMENTS) arcs[arcCount++] = node;
  }
  starts[ELEMENTS + NODES] = arcCount;
  SCOTCH_meshInit(&mesh);
  if (SCOTCH_meshBuild(&mesh, 0, ELEMENTS, ELEMENTS, NODES, starts, NULL, NULL, NULL, NULL, arcCount, arcs)) return 77;
  if (SCOTCH_meshCheck(&mesh)) return 77;
  SCOTCH_stratInit(&strategy);
  if (SCOTCH_stratMeshOrder(&strategy, "n{sep=/(vnod>31)?m{vnod=25,low=h,asc=f};,ole=s,ose=s}")) return 77;
  return SCOTCH_meshOrder(&mesh, &strategy, permutation, NULL, NULL, NULL, NULL);
}
