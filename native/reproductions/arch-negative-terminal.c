/* SCOTCH_archDomTerm takes -1 for a terminal. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Arch arch;
  SCOTCH_ArchDom domain;

  SCOTCH_archInit(&arch);
  if (SCOTCH_archCmplt(&arch, 1)) return 77;
  return SCOTCH_archDomTerm(&arch, &domain, -1) != 1;
}
