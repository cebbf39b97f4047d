/* The dual of one element of load 2 fails SCOTCH_graphCheck. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Num starts[] = {0, 1, 2}, arcs[] = {1, 0}, loads[] = {2};
  SCOTCH_Graph dual;
  SCOTCH_Mesh mesh;

  SCOTCH_meshInit(&mesh);
  if (SCOTCH_meshBuild(&mesh, 0, 1, 1, 1, starts, NULL, loads, NULL, NULL, 2, arcs)) return 77;
  if (SCOTCH_meshCheck(&mesh)) return 77;
  SCOTCH_graphInit(&dual);
  if (SCOTCH_meshGraphDual(&mesh, &dual, 1)) return 77;
  return SCOTCH_graphCheck(&dual);
}
