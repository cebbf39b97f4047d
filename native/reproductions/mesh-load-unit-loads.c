/* SCOTCH_meshLoad crashes on a file with loads whose elements come first and all weigh 1. */
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <scotch.h>

int main(void) {
  char text[] = "1  1 1 2  0 1 001  1 1 0  1 1 0";
  FILE *file = fmemopen(text, strlen(text), "r");
  SCOTCH_Mesh mesh;

  SCOTCH_meshInit(&mesh);
  if (!file) return 77;
  return SCOTCH_meshLoad(&mesh, file, -1);
}
