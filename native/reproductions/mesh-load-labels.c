/* SCOTCH_meshExit frees an inner pointer of a mesh that was loaded with labels. */
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <scotch.h>

int main(void) {
  char text[] = "1  1 1 2  0 1 100  0 1 1  1 1 0";
  FILE *file = fmemopen(text, strlen(text), "r");
  SCOTCH_Mesh mesh;

  SCOTCH_meshInit(&mesh);
  if (!file || SCOTCH_meshLoad(&mesh, file, -1)) return 77;
  SCOTCH_meshExit(&mesh);
  return 0;
}
