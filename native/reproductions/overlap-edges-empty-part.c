/* The overlap method e reads a domain for every part, though its mapping has none for an empty part. */
#include <stdint.h>
#include <stdio.h>
#include <unistd.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Num starts[] = {0, 0};
  SCOTCH_Num arcs[] = {0};
  SCOTCH_Num parts[] = {-9};
  SCOTCH_Graph graph;
  SCOTCH_Strat strategy;

  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, 1, starts, NULL, NULL, NULL, 0, arcs, NULL)) return 77;
  if (SCOTCH_graphCheck(&graph)) return 77;
  SCOTCH_stratInit(&strategy);
  if (SCOTCH_stratGraphPartOvl(&strategy, "e{strat=r{sep=h}}")) return 77;
  SCOTCH_randomSeed(0);
  SCOTCH_randomReset();
  alarm(5);
  if (SCOTCH_graphPartOvl(&graph, 2, &strategy, parts)) return 1;
  for (int vertex = 0; vertex < 1; vertex++)
    if (parts[vertex] < -1 || parts[vertex] >= 2) return 1;
  SCOTCH_stratExit(&strategy);
  SCOTCH_graphExit(&graph);
  return 0;
}
