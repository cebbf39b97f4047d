/* SCOTCH_graphGeomSaveChac writes labels as vertex numbers, which gives a file that its own reader refuses. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Num starts[] = {0, 0}, arcs[] = {0}, labels[] = {1};
  SCOTCH_Graph graph, loaded;
  char text[256];
  FILE *file = fmemopen(text, sizeof text, "w+");

  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, 1, starts, NULL, NULL, labels, 0, arcs, NULL) || SCOTCH_graphCheck(&graph)) return 77;
  if (!file || SCOTCH_graphGeomSaveChac(&graph, NULL, file, NULL, "")) return 77;
  rewind(file);
  SCOTCH_graphInit(&loaded);
  return SCOTCH_graphGeomLoadChac(&loaded, NULL, file, NULL, "") != 0;
}
