/* SCOTCH_graphInducePart reads the base from a context's container and not from its graph, and crashes. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Num starts[] = {1, 1}, arcs[] = {0}, vertexCount;
  SCOTCH_GraphPart2 parts[] = {1, 0};
  SCOTCH_Graph graph, container, induced;
  SCOTCH_Context context;

  SCOTCH_graphInit(&graph);
  SCOTCH_graphInit(&container);
  SCOTCH_graphInit(&induced);
  if (SCOTCH_graphBuild(&graph, 1, 1, starts, NULL, NULL, NULL, 0, arcs, NULL) || SCOTCH_graphCheck(&graph)) return 77;
  if (SCOTCH_contextInit(&context) || SCOTCH_contextBindGraph(&context, &graph, &container)) return 77;
  if (SCOTCH_graphInducePart(&container, 1, parts, 1, &induced)) return 1;
  SCOTCH_graphSize(&induced, &vertexCount, NULL);
  return vertexCount != 1 || SCOTCH_graphCheck(&induced);
}
