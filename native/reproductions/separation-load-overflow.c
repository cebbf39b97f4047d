/* With 64-bit loads whose sum is above half the limit, refining a separator overflows the load of a side. */
#include <stdint.h>
#include <stdio.h>
#include <unistd.h>
#include <scotch.h>

enum { LARGEST = 400 };

int main(void) {
  SCOTCH_Num starts[LARGEST + 1], arcs[4 * LARGEST], loads[LARGEST], ranks[LARGEST];
  SCOTCH_Strat strategy;

  if (sizeof(SCOTCH_Num) != 8) return 77;
  SCOTCH_stratInit(&strategy);
  if (SCOTCH_stratGraphOrderBuild(&strategy, SCOTCH_STRATLEAFSIMPLE, 0, 0.2)) return 77;
  alarm(20);
  /* Only a few sizes show it. Each graph is a ring with chords. */
  for (int size = 241; size <= LARGEST; size++)
    for (int chord = 2; chord <= 12; chord++) {
      SCOTCH_Graph graph;
      int steps[] = {1, chord, size - chord, size - 1};

      for (int vertex = 0; vertex <= size; vertex++) starts[vertex] = 4 * vertex;
      for (int arc = 0; arc < 4 * size; arc++) arcs[arc] = (arc / 4 + steps[arc % 4]) % size;
      for (int vertex = 0; vertex < size; vertex++) loads[vertex] = SCOTCH_NUMMAX / size;
      SCOTCH_graphInit(&graph);
      if (SCOTCH_graphBuild(&graph, 0, size, starts, NULL, loads, NULL, 4 * size, arcs, NULL)) return 77;
      if (SCOTCH_graphCheck(&graph)) return 77;
      SCOTCH_randomSeed(0);
      SCOTCH_randomReset();
      if (SCOTCH_graphOrder(&graph, &strategy, ranks, NULL, NULL, NULL, NULL)) return 1;
      SCOTCH_graphExit(&graph);
    }
  return 0;
}
