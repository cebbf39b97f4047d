/* When nodes come first, a compressed mesh reads its element loads from before their array. Coarsening then never ends. */
#include <stdint.h>
#include <stdio.h>
#include <unistd.h>
#include <scotch.h>

int main(void) {
  /* A strip in which each element shares two nodes with the next, so that nodes merge in pairs. */
  enum { ELEMENTS = 120, NODES = 2 * ELEMENTS + 2 };
  SCOTCH_Num starts[NODES + ELEMENTS + 1], arcs[8 * ELEMENTS], cells[NODES + ELEMENTS], permutation[NODES], arcCount = 0;
  SCOTCH_Strat strategy;
  SCOTCH_Mesh mesh;

  for (int node = 0; node < NODES; node++) {
    starts[node] = arcCount;
    if (node / 2 > 0) arcs[arcCount++] = NODES + node / 2 - 1;
    if (node / 2 < ELEMENTS) arcs[arcCount++] = NODES + node / 2;
    cells[node] = 1000; /* These cells do not belong to the mesh. */
  }
  for (int element = 0; element < ELEMENTS; element++) {
    starts[NODES + element] = arcCount;
    for (int corner = 0; corner < 4; corner++) arcs[arcCount++] = 2 * element + corner;
    cells[NODES + element] = 1;
  }
  starts[NODES + ELEMENTS] = arcCount;
  SCOTCH_meshInit(&mesh);
  if (SCOTCH_meshBuild(&mesh, NODES, 0, ELEMENTS, NODES, starts, NULL, cells + NODES, NULL, NULL, arcCount, arcs)) return 77;
  if (SCOTCH_meshCheck(&mesh)) return 77;
  SCOTCH_stratInit(&strategy);
  if (!freopen("/dev/null", "w", stderr)) return 77;
  alarm(2);
  return SCOTCH_meshOrder(&mesh, &strategy, permutation, NULL, NULL, NULL, NULL);
}
