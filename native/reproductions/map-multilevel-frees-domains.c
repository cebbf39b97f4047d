/* The mapping method m frees the domains that an earlier method left, and goes on using them. */
#include <stdint.h>
#include <stdio.h>
#include <unistd.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Num starts[] = {0, 0, 0};
  SCOTCH_Num arcs[] = {0};
  SCOTCH_Num parts[] = {-9, -9};
  SCOTCH_Graph graph;
  SCOTCH_Strat strategy;

  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, 2, starts, NULL, NULL, NULL, 0, arcs, NULL)) return 77;
  if (SCOTCH_graphCheck(&graph)) return 77;
  SCOTCH_stratInit(&strategy);
  if (SCOTCH_stratGraphMap(&strategy, "m{low=m{vert=1,rat=1,low=r{sep=h},asc=x},asc=f}")) return 77;
  SCOTCH_randomSeed(0);
  SCOTCH_randomReset();
  alarm(5);
  if (SCOTCH_graphPart(&graph, 3, &strategy, parts)) return 1;
  for (int vertex = 0; vertex < 2; vertex++)
    if (parts[vertex] < 0 || parts[vertex] >= 3) return 1;
  SCOTCH_stratExit(&strategy);
  SCOTCH_graphExit(&graph);
  return 0;
}
