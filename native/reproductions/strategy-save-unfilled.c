/* SCOTCH_stratSave crashes on a strategy that is initialised but not filled. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Strat strategy;

  SCOTCH_stratInit(&strategy);
  SCOTCH_stratSave(&strategy, stdout);
  return 0;
}
