/* SCOTCH_stratGraphOrder refuses the edge separation parameters width and bal, which the manual describes. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Strat strategy;

  SCOTCH_stratInit(&strategy);
  if (SCOTCH_stratGraphOrder(&strategy, "n{sep=e{strat=h},ole=s,ose=s}")) return 77;
  return SCOTCH_stratGraphOrder(&strategy, "n{sep=e{strat=h,width=f,bal=0.1},ole=s,ose=s}");
}
