/* On two threads, SCOTCH_archBuild2 fails on a graph of two components. On one it succeeds. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Num starts[] = {0, 0, 0}, arcs[] = {0};
  SCOTCH_Graph graph;
  SCOTCH_Arch alone, threaded;

  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, 2, starts, NULL, NULL, NULL, 0, arcs, NULL) || SCOTCH_graphCheck(&graph)) return 77;
  SCOTCH_archInit(&alone);
  SCOTCH_archInit(&threaded);
  setenv("SCOTCH_PTHREAD_NUMBER", "1", 1);
  if (SCOTCH_archBuild2(&alone, &graph, 0, NULL)) return 77;
  setenv("SCOTCH_PTHREAD_NUMBER", "2", 1);
  return SCOTCH_archBuild2(&threaded, &graph, 0, NULL);
}
