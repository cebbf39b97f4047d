/* The symbolic factorisation of esmumps writes past its array of blocks, here with 32-bit integers. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int esmumps(SCOTCH_Num, SCOTCH_Num, SCOTCH_Num *, SCOTCH_Num, SCOTCH_Num *, SCOTCH_Num *, SCOTCH_Num *, SCOTCH_Num *, SCOTCH_Num *);

enum { VERTICES = 17 };

/* A clique that lacks one edge, a cycle of five with a chord, and an isolated vertex. */
static int areJoined(int from, int to) {
  static const char inClique[VERTICES] = {1, 0, 0, 1, 1, 1, 1, 1, 0, 0, 1, 1, 1, 0, 1, 1, 0};
  static const int others[][2] = {{1, 13}, {1, 16}, {2, 8}, {2, 13}, {2, 16}, {8, 16}};
  for (int at = 0; at < 6; at++)
    if (others[at][0] == from && others[at][1] == to) return 1;
  return from < to && inClique[from] && inClique[to] && !(from == 0 && to == 3);
}

int main(void) {
  SCOTCH_Num starts[VERTICES], degrees[VERTICES], arcs[120], fronts[VERTICES], inverse[VERTICES], order[VERTICES], count = 0;

  for (int from = 0; from < VERTICES; from++) {
    starts[from] = count + 1;
    for (int to = 0; to < VERTICES; to++)
      if (areJoined(from, to) || areJoined(to, from)) arcs[count++] = to + 1;
    degrees[from] = count + 1 - starts[from];
  }
  SCOTCH_randomSeed(0), SCOTCH_randomReset();
  return esmumps(VERTICES, count, starts, count + 1, degrees, arcs, fronts, inverse, order);
}
