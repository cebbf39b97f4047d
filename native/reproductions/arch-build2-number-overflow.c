/* SCOTCH_archBuild2 doubles domain numbers at each level, and a star has a level for each leaf. With 32-bit integers,
   they turn negative at 31 leaves, and the saved target does not load. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  enum { LEAVES = 31 };
  SCOTCH_Num starts[LEAVES + 2] = {0}, arcs[2 * LEAVES] = {0};
  SCOTCH_Graph graph;
  SCOTCH_Arch arch, loaded;
  FILE *file = tmpfile();

  for (int leaf = 0; leaf < LEAVES; leaf++) arcs[leaf] = leaf + 1;
  for (int vertex = 0; vertex <= LEAVES; vertex++) starts[vertex + 1] = LEAVES + vertex;
  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, LEAVES + 1, starts, NULL, NULL, NULL, 2 * LEAVES, arcs, NULL)) return 77;
  if (!file || SCOTCH_graphCheck(&graph)) return 77;
  SCOTCH_archInit(&arch);
  if (SCOTCH_archBuild2(&arch, &graph, 0, NULL) || SCOTCH_archSave(&arch, file)) return 77;
  rewind(file);
  SCOTCH_archInit(&loaded);
  return SCOTCH_archLoad(&loaded, file) != 0;
}
