/* After SCOTCH_graphGeomLoadScot a geometry has 0 dimensions, so saving it writes no coordinate. */
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <scotch.h>

int main(void) {
  char source[] = "0\n1 0\n0 000\n0\n", places[] = "1\n1\n0 2.5\n";
  FILE *graph_file = fmemopen(source, strlen(source), "r"), *geometry_file = fmemopen(places, strlen(places), "r");
  SCOTCH_Graph graph;
  SCOTCH_Geom geometry;

  if (!graph_file || !geometry_file || SCOTCH_graphInit(&graph) || SCOTCH_geomInit(&geometry)) return 77;
  if (SCOTCH_graphGeomLoadScot(&graph, &geometry, graph_file, geometry_file, "")) return 77;
  SCOTCH_Num dimensions;
  SCOTCH_geomData(&geometry, &dimensions, NULL);
  return dimensions != 1;
}
