/* Two leaves of a tree are the sum of the levels' costs apart, where the manual gives their common ancestor's cost. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Num sizes[] = {2, 2}, costs[] = {10, 1};
  SCOTCH_Arch arch;
  SCOTCH_ArchDom from, to;

  SCOTCH_archInit(&arch);
  if (SCOTCH_archTleaf(&arch, 2, sizes, costs)) return 77;
  if (SCOTCH_archDomTerm(&arch, &from, 0) || SCOTCH_archDomTerm(&arch, &to, 2)) return 77;
  return SCOTCH_archDomDist(&arch, &from, &to) != 10;
}
