/* With no limit on its passes, the separation refiner f trades cost for balance and back for ever. */
#include <stdint.h>
#include <stdio.h>
#include <unistd.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Num starts[] = {0, 3, 6, 8, 9, 10, 10, 10, 10, 10, 10, 10, 10, 10};
  SCOTCH_Num arcs[] = {1, 2, 4, 0, 2, 3, 0, 1, 1, 0};
  SCOTCH_Num parts[] = {-9, -9, -9, -9, -9, -9, -9, -9, -9, -9, -9, -9, -9};
  SCOTCH_Graph graph;
  SCOTCH_Strat strategy;

  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, 13, starts, NULL, NULL, NULL, 10, arcs, NULL)) return 77;
  if (SCOTCH_graphCheck(&graph)) return 77;
  SCOTCH_stratInit(&strategy);
  if (SCOTCH_stratGraphPartOvl(&strategy, "r{sep=m{vert=4,low=h,asc=f{pass=-1,bal=0}}}")) return 77;
  SCOTCH_randomSeed(0);
  SCOTCH_randomReset();
  alarm(1);
  if (SCOTCH_graphPartOvl(&graph, 2, &strategy, parts)) return 1;
  for (int vertex = 0; vertex < 13; vertex++)
    if (parts[vertex] < -1 || parts[vertex] >= 2) return 1;
  SCOTCH_stratExit(&strategy);
  SCOTCH_graphExit(&graph);
  return 0;
}
