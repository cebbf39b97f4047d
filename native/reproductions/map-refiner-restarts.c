/* Given an unbalanced mapping that cuts no edge, the refiner f maps again, but keeps its old number of domains. */
#include <stdint.h>
#include <stdio.h>
#include <unistd.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Num starts[] = {0, 2, 3, 4, 4, 4};
  SCOTCH_Num arcs[] = {1, 2, 0, 0};
  SCOTCH_Num parts[] = {-1, -1, 0, -1, -1};
  SCOTCH_Graph graph;
  SCOTCH_Strat strategy;

  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, 5, starts, NULL, NULL, NULL, 4, arcs, NULL)) return 77;
  if (SCOTCH_graphCheck(&graph)) return 77;
  SCOTCH_stratInit(&strategy);
  if (SCOTCH_stratGraphMap(&strategy, "m{vert=2,low=r{sep=hf},asc=f{bal=0.05}}")) return 77;
  SCOTCH_randomSeed(20000);
  SCOTCH_randomReset();
  alarm(5);
  if (SCOTCH_graphPartFixed(&graph, 5, &strategy, parts)) return 1;
  for (int vertex = 0; vertex < 5; vertex++)
    if (parts[vertex] < 0 || parts[vertex] >= 5) return 1;
  SCOTCH_stratExit(&strategy);
  SCOTCH_graphExit(&graph);
  return 0;
}
