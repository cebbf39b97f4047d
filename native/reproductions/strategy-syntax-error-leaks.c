/* SCOTCH_stratGraphBipart loses the parts of a strategy that it has read when it meets a syntax error. */
#include <malloc.h>
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

enum { REPEATS = 20 };

static int refusals(void) {
  int count = 0;

  for (int at = 0; at < REPEATS; at++) {
    SCOTCH_Strat strategy;

    SCOTCH_stratInit(&strategy);
    count += SCOTCH_stratGraphBipart(&strategy, "(h") != 0;
    SCOTCH_stratExit(&strategy);
  }
  return count;
}

int main(void) {
  if (refusals() != REPEATS) return 77;
  size_t before = mallinfo2().uordblks;
  refusals();
  return mallinfo2().uordblks > before;
}
