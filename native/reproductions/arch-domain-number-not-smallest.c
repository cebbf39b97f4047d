/* On a weighted complete graph, SCOTCH_archDomNum does not give the smallest terminal of a domain. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Num weights[] = {1, 1, 2};
  SCOTCH_Arch arch;
  SCOTCH_ArchDom all;

  SCOTCH_archInit(&arch);
  if (SCOTCH_archCmpltw(&arch, 3, weights) || SCOTCH_archDomFrst(&arch, &all)) return 77;
  return SCOTCH_archDomNum(&arch, &all) != 0;
}
