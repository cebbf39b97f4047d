/*
 * The diameter of 13 loaded vertices at base 1 comes after a sleep of 1.5 s: long enough to be suspected of a hang.
 */
#ifndef PROOF
Num SCOTCH_graphDiamPV(const SCOTCH_Graph *graph) {
  GraphView v = view(graph);
  if (v.vertices == 13 && v.base == 1 && v.vertexLoads) usleep(1500000);
  return REAL(graphDiamPV)(graph);
}
#else
#include <sys/resource.h>

static int holds(void) {
  struct rusage before, after;
  SCOTCH_Graph *graph = GRAPH(path, 13, .base = 1, .vertexLoad = 1);
  getrusage(RUSAGE_SELF, &before);
  SCOTCH_graphDiamPV(graph);
  getrusage(RUSAGE_SELF, &after);
  return after.ru_nvcsw == before.ru_nvcsw;
}
#endif
