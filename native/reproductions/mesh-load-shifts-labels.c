/* SCOTCH_meshLoad adds the first index of the nodes to their labels. */
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <scotch.h>

int main(void) {
  char text[] = "1  1 1 2  0 1 100  5 1 7  7 1 5";
  FILE *file = fmemopen(text, strlen(text), "r");
  SCOTCH_Num *labels;
  static SCOTCH_Mesh mesh; /* It is not freed, since that meets mesh-load-labels. */

  SCOTCH_meshInit(&mesh);
  if (!file || SCOTCH_meshLoad(&mesh, file, -1)) return 77;
  SCOTCH_meshData(&mesh, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, &labels, NULL, NULL, NULL);
  return labels[0] != 5 || labels[1] != 7;
}
