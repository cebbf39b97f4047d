/* SCOTCH_meshLoad leaves the arcs in base 1 when it is asked for base 0. */
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <scotch.h>

int main(void) {
  char text[] = "1  1 1 2  1 2 000  1 1  1 1";
  FILE *file = fmemopen(text, strlen(text), "r");
  SCOTCH_Mesh mesh;

  SCOTCH_meshInit(&mesh);
  if (!file || SCOTCH_meshLoad(&mesh, file, 0)) return 77;
  return SCOTCH_meshCheck(&mesh);
}
