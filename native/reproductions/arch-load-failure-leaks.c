/* SCOTCH_archLoad loses the arrays of a weighted complete target when its file ends among the weights. */
#include <malloc.h>
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

enum { REPEATS = 20 };

static int refusals(FILE *file) {
  int count = 0;

  for (int at = 0; at < REPEATS; at++) {
    SCOTCH_Arch arch;

    rewind(file);
    SCOTCH_archInit(&arch);
    count += SCOTCH_archLoad(&arch, file) != 0;
    SCOTCH_archExit(&arch);
  }
  return count;
}

int main(void) {
  FILE *file = tmpfile();

  if (!file) return 77;
  fputs("cmpltw 4 1\n", file);
  if (refusals(file) != REPEATS) return 77;
  size_t before = mallinfo2().uordblks;
  refusals(file);
  return mallinfo2().uordblks > before;
}
