/* SCOTCH_archTleaf accepts a level of one child, and SCOTCH_archDomBipart then splits off an empty domain. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Num sizes[] = {1}, costs[] = {1};
  SCOTCH_Arch arch;
  SCOTCH_ArchDom all, first, second;

  SCOTCH_archInit(&arch);
  if (SCOTCH_archTleaf(&arch, 1, sizes, costs) || SCOTCH_archDomFrst(&arch, &all)) return 77;
  return SCOTCH_archDomBipart(&arch, &all, &first, &second) != 1;
}
