/* SCOTCH_graphDump reads a context's container as if it were the graph, and crashes or writes another graph. */
#include <string.h>
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

static int dump(const SCOTCH_Graph *graph, char *text, size_t size) {
  FILE *file = fmemopen(text, size - 1, "w");
  int status = SCOTCH_graphDump(graph, "", "", file);
  fclose(file);
  return status;
}

int main(void) {
  SCOTCH_Num starts[] = {0, 0}, arcs[] = {0};
  SCOTCH_Graph graph, container;
  SCOTCH_Context context;
  static char plain[4096], bound[4096];

  SCOTCH_graphInit(&graph);
  SCOTCH_graphInit(&container);
  if (SCOTCH_graphBuild(&graph, 0, 1, starts, NULL, NULL, NULL, 0, arcs, NULL) || dump(&graph, plain, sizeof plain)) return 77;
  if (SCOTCH_contextInit(&context) || SCOTCH_contextBindGraph(&context, &graph, &container)) return 77;
  return dump(&container, bound, sizeof bound) || strcmp(plain, bound) != 0;
}
