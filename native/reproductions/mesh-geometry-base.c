/* SCOTCH_meshGeomLoadScot looks for node 0 in the geometry of a mesh of base 1. */
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <scotch.h>

int main(void) {
  char text[] = "1  1 1 2  2 1 000  1 1  1 1";
  FILE *file = fmemopen(text, strlen(text), "r");
  char points[] = "1 1  1 0.5";
  FILE *pointFile = fmemopen(points, strlen(points), "r");
  SCOTCH_Geom geometry;
  SCOTCH_Mesh mesh;

  SCOTCH_meshInit(&mesh);
  SCOTCH_geomInit(&geometry);
  if (!file || !pointFile) return 77;
  return SCOTCH_meshGeomLoadScot(&mesh, &geometry, file, pointFile, "");
}
