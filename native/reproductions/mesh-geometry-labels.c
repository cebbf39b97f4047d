/* SCOTCH_meshGeomLoadScot looks for the label of an element in the geometry of the nodes. */
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Num starts[] = {0, 1, 2}, arcs[] = {1, 0}, labels[] = {5, 7};
  char points[] = "1 1  7 0.5";
  FILE *pointFile = fmemopen(points, strlen(points), "r");
  SCOTCH_Geom geometry;
  SCOTCH_Mesh mesh;

  SCOTCH_meshInit(&mesh);
  SCOTCH_geomInit(&geometry);
  if (!pointFile || SCOTCH_meshBuild(&mesh, 0, 1, 1, 1, starts, NULL, NULL, NULL, labels, 2, arcs)) return 77;
  if (SCOTCH_meshCheck(&mesh)) return 77;
  return SCOTCH_meshGeomLoadScot(&mesh, &geometry, NULL, pointFile, "");
}
