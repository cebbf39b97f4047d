/* SCOTCH_archSub crashes when it keeps one terminal that is not the first. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Num terminals[] = {1};
  SCOTCH_Arch arch, sub;

  SCOTCH_archInit(&arch);
  SCOTCH_archInit(&sub);
  if (SCOTCH_archCmplt(&arch, 2)) return 77;
  return SCOTCH_archSub(&sub, &arch, 1, terminals) || SCOTCH_archSize(&sub) != 1;
}
