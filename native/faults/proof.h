/* Makes a program of a catalog file. It exits 0 if the file's `holds` does, 1 if not, and 77 if it cannot tell. */
#define PROOF
#include <malloc.h>
#include "samples.h"

static int holds(void);

int main(void) {
  alarm(3);
  seed(1000);
  return !holds();
}

/* Whether the heap keeps its size. The first rounds are not counted: they may set something up for good. */
static inline int leaksNothing(void (*work)(SCOTCH_Graph *), SCOTCH_Graph *graph) {
  size_t before = 0;
  for (int round = 0; round < 20; round++) {
    if (round == 10) before = mallinfo2().uordblks;
    work(graph);
  }
  return mallinfo2().uordblks <= before;
}
