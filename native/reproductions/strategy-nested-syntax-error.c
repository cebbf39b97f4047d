/* SCOTCH_stratGraphMap crashes on a syntax error within a sub-strategy, where it should return 1. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Strat strategy;

  SCOTCH_stratInit(&strategy);
  if (SCOTCH_stratGraphMap(&strategy, "r{sep=h}")) return 77;
  return SCOTCH_stratGraphMap(&strategy, "r{sep=(h}") == 0;
}
