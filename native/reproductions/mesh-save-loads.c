/* When elements come first, SCOTCH_meshSave crashes or writes other loads than those of the mesh. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Num starts[] = {0, 1, 2}, arcs[] = {1, 0}, loads[] = {2};
  FILE *file = tmpfile();
  int load;
  SCOTCH_Mesh mesh;

  SCOTCH_meshInit(&mesh);
  if (SCOTCH_meshBuild(&mesh, 0, 1, 1, 1, starts, NULL, loads, NULL, NULL, 2, arcs)) return 77;
  if (SCOTCH_meshCheck(&mesh)) return 77;
  if (!file || SCOTCH_meshSave(&mesh, file)) return 77;
  rewind(file);
  return fscanf(file, "%*d %*d %*d %*d %*d %*d %*d %d", &load) != 1 || load != 2;
}
