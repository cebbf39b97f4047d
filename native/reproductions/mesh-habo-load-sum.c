/* A mesh read from a Harwell-Boeing file fails SCOTCH_meshCheck. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  FILE *file = tmpfile();
  SCOTCH_Geom geometry;
  SCOTCH_Mesh mesh;

  SCOTCH_meshInit(&mesh);
  SCOTCH_geomInit(&geometry);
  if (!file) return 77;
  fprintf(file, "A mesh\n%14d%14d%14d%14d%14d\n%-14s%14d%14d%14d%14d\n", 2, 1, 1, 0, 0, "PSE", 1, 1, 1, 0);
  fprintf(file, "%-16s%-16s\n%8d%8d\n%8d\n", "(10I8)", "(10I8)", 1, 2, 1);
  rewind(file);
  if (SCOTCH_meshGeomLoadHabo(&mesh, &geometry, file, NULL, "0")) return 77;
  return SCOTCH_meshCheck(&mesh);
}
