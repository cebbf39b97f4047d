/* A mesh with an empty element fails SCOTCH_meshCheck when it comes from a file. */
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <scotch.h>

int main(void) {
  char text[] = "1  2 1 2  0 2 000  1 0  0  1 0";
  FILE *file = fmemopen(text, strlen(text), "r");
  SCOTCH_Mesh mesh;

  SCOTCH_meshInit(&mesh);
  if (!file || SCOTCH_meshLoad(&mesh, file, -1)) return 77;
  return SCOTCH_meshCheck(&mesh);
}
