/* SCOTCH_graphFree leaves the old size in place, though its manual equates it with graphExit and graphInit. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Num starts[] = {0, 0}, arcs[] = {0}, vertexCount;
  SCOTCH_Graph graph;

  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, 1, starts, NULL, NULL, NULL, 0, arcs, NULL) || SCOTCH_graphCheck(&graph)) return 77;
  SCOTCH_graphFree(&graph);
  SCOTCH_graphSize(&graph, &vertexCount, NULL);
  printf("the vertex count of the freed graph is %ld\n", (long)vertexCount);
  return vertexCount != 0;
}
