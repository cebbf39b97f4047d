/* SCOTCH_meshOrderSave names a node by an element's label. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Num starts[] = {0, 1, 2}, arcs[] = {1, 0}, labels[] = {5, 7};
  FILE *file = tmpfile();
  SCOTCH_Ordering ordering;
  SCOTCH_Strat strategy;
  int name;
  SCOTCH_Mesh mesh;

  SCOTCH_meshInit(&mesh);
  if (SCOTCH_meshBuild(&mesh, 0, 1, 1, 1, starts, NULL, NULL, NULL, labels, 2, arcs)) return 77;
  if (SCOTCH_meshCheck(&mesh)) return 77;
  SCOTCH_stratInit(&strategy);
  if (SCOTCH_stratMeshOrder(&strategy, "s")) return 77;
  if (!file || SCOTCH_meshOrderInit(&mesh, &ordering, NULL, NULL, NULL, NULL, NULL)) return 77;
  if (SCOTCH_meshOrderCompute(&mesh, &ordering, &strategy) || SCOTCH_meshOrderSave(&mesh, &ordering, file)) return 77;
  rewind(file);
  return fscanf(file, "%*d %d", &name) != 1 || name != 7;
}
