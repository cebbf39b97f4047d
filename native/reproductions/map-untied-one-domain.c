/* With map=u and a target of one terminal, the mapping ends up with the spare array of domains, which is unwritten. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <scotch.h>

/* So that an unwritten cell cannot read 0 by luck. */
static void dirtyTheHeap(void) {
  void *volatile blocks[512];
  for (int at = 0; at < 512; at++) blocks[at] = memset(malloc(8 + at), 0x55, 8 + at);
  for (int at = 0; at < 512; at++) free(blocks[at]);
}

int main(void) {
  SCOTCH_Num starts[] = {0, 0}, arcs[] = {0}, parts[] = {-9};
  SCOTCH_Graph graph;
  SCOTCH_Arch arch;
  SCOTCH_Strat strategy;

  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, 1, starts, NULL, NULL, NULL, 0, arcs, NULL)) return 77;
  SCOTCH_archInit(&arch);
  if (SCOTCH_archMesh2(&arch, 1, 1)) return 77;
  SCOTCH_stratInit(&strategy);
  if (SCOTCH_stratGraphMap(&strategy, "r{map=u,sep=hf}")) return 77;
  dirtyTheHeap();
  if (SCOTCH_graphMap(&graph, &arch, &strategy, parts)) return 1;
  return parts[0] != 0;
}
