/* SCOTCH_stratGraphBipart refuses the variable deg, which the manual describes. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Strat strategy;

  SCOTCH_stratInit(&strategy);
  if (SCOTCH_stratGraphBipart(&strategy, "/vert>2?h:g;")) return 77;
  return SCOTCH_stratGraphBipart(&strategy, "/deg>2.0?h:g;");
}
