/* SCOTCH_meshCheck accepts a mesh of two arcs that claims to have none. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Num starts[] = {0, 1, 2}, arcs[] = {1, 0};
  SCOTCH_Mesh mesh;

  SCOTCH_meshInit(&mesh);
  if (SCOTCH_meshBuild(&mesh, 0, 1, 1, 1, starts, NULL, NULL, NULL, NULL, 0, arcs)) return 0;
  return SCOTCH_meshCheck(&mesh) == 0;
}
