/* Two strategy builders multiply the number of parts by 20, which overflows. Only a sanitizer shows it. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  const SCOTCH_Num partCount = SCOTCH_NUMMAX / 20 + 1;
  SCOTCH_Strat mapping, overlap;

  SCOTCH_stratInit(&mapping);
  SCOTCH_stratInit(&overlap);
  return SCOTCH_stratGraphMapBuild(&mapping, SCOTCH_STRATDEFAULT, partCount, 0.05) ||
         SCOTCH_stratGraphPartOvlBuild(&overlap, SCOTCH_STRATDEFAULT, partCount, 0.05);
}
