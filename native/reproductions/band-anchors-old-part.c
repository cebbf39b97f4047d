/* If the old partition has fewer parts than the new one, some anchors of a band graph get no old part. */
#include <stdint.h>
#include <stdio.h>
#include <unistd.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Num starts[] = {0, 2, 5, 8, 8, 10, 13, 16, 17, 17, 18, 19, 19, 20, 22, 23, 25, 25, 25, 25, 26, 27, 27, 27, 28, 28, 28, 28, 28, 28, 29, 29, 30, 31, 31, 31, 32, 33, 34, 34, 34};
  SCOTCH_Num arcs[] = {1, 10, 0, 2, 20, 1, 4, 5, 2, 13, 2, 6, 14, 5, 7, 9, 6, 6, 0, 36, 4, 15, 5, 13, 29, 31, 1, 32, 15, 19, 23, 37, 12, 35};
  SCOTCH_Num oldParts[] = {1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1};
  SCOTCH_Num parts[] = {-9, -9, -9, -9, -9, -9, -9, -9, -9, -9, -9, -9, -9, -9, -9, -9, -9, -9, -9, -9, -9, -9, -9, -9, -9, -9, -9, -9, -9, -9, -9, -9, -9, -9, -9, -9, -9, -9, -9, -9};
  SCOTCH_Graph graph;
  SCOTCH_Strat strategy;

  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, 40, starts, NULL, NULL, NULL, 34, arcs, NULL)) return 77;
  if (SCOTCH_graphCheck(&graph)) return 77;
  SCOTCH_stratInit(&strategy);
  if (SCOTCH_stratGraphMap(&strategy, "m{vert=2,low=r{sep=hf},asc=b{bnd=f{bal=0.05},org=f{bal=0.05}}}")) return 77;
  SCOTCH_randomSeed(0);
  SCOTCH_randomReset();
  alarm(5);
  if (SCOTCH_graphRepart(&graph, 2, oldParts, 1, NULL, &strategy, parts)) return 1;
  for (int vertex = 0; vertex < 40; vertex++)
    if (parts[vertex] < 0 || parts[vertex] >= 2) return 1;
  SCOTCH_stratExit(&strategy);
  SCOTCH_graphExit(&graph);
  return 0;
}
