/* SCOTCH_stratGraphOrder refuses the separation method t, which the manual describes. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Strat strategy;

  SCOTCH_stratInit(&strategy);
  if (SCOTCH_stratGraphOrder(&strategy, "n{sep=h,ole=s,ose=s}")) return 77;
  return SCOTCH_stratGraphOrder(&strategy, "n{sep=ht,ole=s,ose=s}");
}
