/* SCOTCH_meshGeomLoadScot leaves the geometry with no dimension. */
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <scotch.h>

int main(void) {
  char text[] = "1  1 1 2  0 1 000  1 0  1 0";
  FILE *file = fmemopen(text, strlen(text), "r");
  char points[] = "1 1  0 0.5";
  FILE *pointFile = fmemopen(points, strlen(points), "r");
  SCOTCH_Num dimensions;
  SCOTCH_Geom geometry;
  SCOTCH_Mesh mesh;

  SCOTCH_meshInit(&mesh);
  SCOTCH_geomInit(&geometry);
  if (!file || !pointFile || SCOTCH_meshGeomLoadScot(&mesh, &geometry, file, pointFile, "")) return 77;
  SCOTCH_geomData(&geometry, &dimensions, NULL);
  return dimensions != 1;
}
