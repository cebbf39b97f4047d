/* Mesh dissection looks for the loads of a separator's nodes among the element loads, past their end. Only a sanitizer shows it. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <scotch.h>

int main(void) {
  /* Two elements that share their middle node. */
  SCOTCH_Num starts[] = {0, 2, 4, 5, 7, 8}, arcs[] = {2, 3, 3, 4, 0, 0, 1, 1}, permutation[3];
  SCOTCH_Num *elementLoads = malloc(2 * sizeof *elementLoads);
  SCOTCH_Strat strategy;
  SCOTCH_Mesh mesh;

  if (!elementLoads) return 77;
  elementLoads[0] = elementLoads[1] = 1;
  SCOTCH_meshInit(&mesh);
  if (SCOTCH_meshBuild(&mesh, 0, 2, 2, 3, starts, NULL, elementLoads, NULL, NULL, 8, arcs) || SCOTCH_meshCheck(&mesh)) return 77;
  SCOTCH_stratInit(&strategy);
  if (SCOTCH_stratMeshOrder(&strategy, "n{sep=/(vnod>2)?h;,ole=s,ose=s}")) return 77;
  return SCOTCH_meshOrder(&mesh, &strategy, permutation, NULL, NULL, NULL, NULL);
}
