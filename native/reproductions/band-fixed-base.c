/* With fixed vertices and base 1, the band graph of a mapping is read from one arc before its start. */
#include <stdint.h>
#include <stdio.h>
#include <unistd.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Num starts[] = {1, 3, 4, 4, 5};
  SCOTCH_Num arcs[] = {2, 4, 1, 1};
  SCOTCH_Num parts[] = {0, 0, -1, -1};
  SCOTCH_Graph graph;
  SCOTCH_Strat strategy;

  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 1, 4, starts, NULL, NULL, NULL, 4, arcs, NULL)) return 77;
  if (SCOTCH_graphCheck(&graph)) return 77;
  SCOTCH_stratInit(&strategy);
  if (SCOTCH_stratGraphMap(&strategy, "m{vert=2,low=r{sep=hf},asc=b{bnd=f{bal=0.05},org=f{bal=0.05}}}")) return 77;
  SCOTCH_randomSeed(0);
  SCOTCH_randomReset();
  alarm(5);
  if (SCOTCH_graphPartFixed(&graph, 3, &strategy, parts)) return 1;
  for (int vertex = 0; vertex < 4; vertex++)
    if (parts[vertex] < 0 || parts[vertex] >= 3) return 1;
  SCOTCH_stratExit(&strategy);
  SCOTCH_graphExit(&graph);
  return 0;
}
