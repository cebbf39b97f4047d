/* SCOTCH_graphGeomLoadScot looks for the coordinates of vertex 0 in a graph that counts from 1. */
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <scotch.h>

int main(void) {
  char source[] = "0\n1 0\n1 000\n0\n", places[] = "1\n1\n1 2.5\n";
  FILE *graph_file = fmemopen(source, strlen(source), "r"), *geometry_file = fmemopen(places, strlen(places), "r");
  SCOTCH_Graph graph;
  SCOTCH_Geom geometry;

  if (!graph_file || !geometry_file || SCOTCH_graphInit(&graph) || SCOTCH_geomInit(&geometry)) return 77;
  return SCOTCH_graphGeomLoadScot(&graph, &geometry, graph_file, geometry_file, "") != 0;
}
