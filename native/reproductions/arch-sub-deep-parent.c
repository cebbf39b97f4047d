/* SCOTCH_archSub needs 2^depth cells for a parent from SCOTCH_archBuild2, whose tree is as deep as a star is large. */
#include <stdint.h>
#include <stdio.h>
#include <sys/resource.h>
#include <scotch.h>

int main(void) {
  enum { LEAVES = 28 };
  SCOTCH_Num starts[LEAVES + 2] = {0}, arcs[2 * LEAVES] = {0}, terminals[] = {0, 1};
  struct rlimit memory = {1 << 30, 1 << 30};
  SCOTCH_Graph graph;
  SCOTCH_Arch parent, arch;

  for (int leaf = 0; leaf < LEAVES; leaf++) arcs[leaf] = leaf + 1;
  for (int vertex = 0; vertex <= LEAVES; vertex++) starts[vertex + 1] = LEAVES + vertex;
  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, LEAVES + 1, starts, NULL, NULL, NULL, 2 * LEAVES, arcs, NULL)) return 77;
  if (SCOTCH_graphCheck(&graph) || setrlimit(RLIMIT_AS, &memory)) return 77;
  SCOTCH_archInit(&parent);
  if (SCOTCH_archBuild2(&parent, &graph, 0, NULL)) return 77;
  SCOTCH_archInit(&arch);
  return SCOTCH_archSub(&arch, &parent, 2, terminals) != 0;
}
