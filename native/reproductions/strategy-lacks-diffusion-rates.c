/* SCOTCH_stratGraphBipart refuses the diffusion parameters dif and rem, which the manual describes. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Strat strategy;

  SCOTCH_stratInit(&strategy);
  if (SCOTCH_stratGraphBipart(&strategy, "hb{bnd=d,org=f}")) return 77;
  return SCOTCH_stratGraphBipart(&strategy, "hb{bnd=d{dif=1,rem=0},org=f}");
}
