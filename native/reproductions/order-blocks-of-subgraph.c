/* On a subgraph with vertex loads, the method b looks up the loads through the ranks of the whole graph. */
#include <stdint.h>
#include <stdio.h>
#include <unistd.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Num starts[] = {0, 1, 3, 4, 4};
  SCOTCH_Num arcs[] = {1, 0, 2, 1};
  SCOTCH_Num loads[] = {1, 1, 1, 1};
  SCOTCH_Num ranks[] = {-9, -9, -9, -9};
  SCOTCH_Graph graph;
  SCOTCH_Strat strategy;

  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, 4, starts, NULL, loads, NULL, 4, arcs, NULL)) return 77;
  if (SCOTCH_graphCheck(&graph)) return 77;
  SCOTCH_stratInit(&strategy);
  if (SCOTCH_stratGraphOrder(&strategy, "n{sep=h{pass=1},ole=s,ose=b{cmin=1,strat=s}}")) return 77;
  SCOTCH_randomSeed(0);
  SCOTCH_randomReset();
  alarm(5);
  if (SCOTCH_graphOrder(&graph, &strategy, ranks, NULL, NULL, NULL, NULL)) return 1;
  for (int vertex = 0; vertex < 4; vertex++)
    if (ranks[vertex] < 0 || ranks[vertex] >= 4) return 1;
  SCOTCH_stratExit(&strategy);
  SCOTCH_graphExit(&graph);
  return 0;
}
