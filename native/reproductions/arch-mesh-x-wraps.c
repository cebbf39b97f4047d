/* A mesh from SCOTCH_archMeshX has the distances of a torus: the ends of a row of three are neighbours. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Num sizes[] = {3};
  SCOTCH_Arch arch;
  SCOTCH_ArchDom from, to;

  SCOTCH_archInit(&arch);
  if (SCOTCH_archMeshX(&arch, 1, sizes)) return 77;
  if (SCOTCH_archDomTerm(&arch, &from, 0) || SCOTCH_archDomTerm(&arch, &to, 2)) return 77;
  return SCOTCH_archDomDist(&arch, &from, &to) != 2;
}
