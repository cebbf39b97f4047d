/* SCOTCH_stratGraphPartOvl refuses the method h, which the manual describes. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Strat strategy;

  SCOTCH_stratInit(&strategy);
  if (SCOTCH_stratGraphPartOvl(&strategy, "r{sep=h}")) return 77;
  return SCOTCH_stratGraphPartOvl(&strategy, "h");
}
