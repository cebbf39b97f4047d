/* The mesh routines read a context's container as if it were the mesh: SCOTCH_meshOrder leaves its output unwritten. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Num starts[] = {0, 1, 2}, arcs[] = {1, 0}, permutation[] = {-5};
  SCOTCH_Mesh mesh, container;
  SCOTCH_Context context;
  SCOTCH_Strat strategy;

  SCOTCH_meshInit(&mesh);
  SCOTCH_meshInit(&container);
  SCOTCH_stratInit(&strategy);
  if (SCOTCH_meshBuild(&mesh, 0, 1, 1, 1, starts, NULL, NULL, NULL, NULL, 2, arcs) || SCOTCH_meshCheck(&mesh)) return 77;
  if (SCOTCH_stratMeshOrder(&strategy, "v{strat=g}")) return 77;
  if (SCOTCH_contextInit(&context) || SCOTCH_contextBindMesh(&context, &mesh, &container)) return 77;
  return SCOTCH_meshOrder(&container, &strategy, permutation, NULL, NULL, NULL, NULL) || permutation[0] != 0;
}
