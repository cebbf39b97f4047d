/* A failed SCOTCH_meshLoad frees the mesh's arrays but keeps their address, so SCOTCH_meshExit frees them again. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Mesh mesh;
  FILE *file = tmpfile();

  if (!file) return 77;
  fputs("1\n1 1 2\n0 1 000\n", file);
  rewind(file);
  SCOTCH_meshInit(&mesh);
  if (SCOTCH_meshLoad(&mesh, file, -1) == 0) return 77;
  SCOTCH_meshExit(&mesh);
  return 0;
}
