/* SCOTCH_meshLoad confuses the two kinds of vertices if a file lacks one. This file lacks the nodes, since one without
   elements meets mesh-load-unit-loads first. */
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <scotch.h>

int main(void) {
  char text[] = "1  1 0 0  0 0 001  2 0";
  FILE *file = fmemopen(text, strlen(text), "r");
  SCOTCH_Num *elementLoads;
  SCOTCH_Mesh mesh;

  SCOTCH_meshInit(&mesh);
  if (!file || SCOTCH_meshLoad(&mesh, file, -1)) return 77;
  SCOTCH_meshData(&mesh, NULL, NULL, NULL, NULL, NULL, NULL, &elementLoads, NULL, NULL, NULL, NULL, NULL);
  return !elementLoads || elementLoads[0] != 2;
}
