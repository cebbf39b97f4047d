/* Only an edge between two fixed vertices is cut, so the band has no frontier. Its refiner then maps it anew. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Num starts[] = {0, 2, 4, 5, 6, 6, 6, 6}, arcs[] = {1, 3, 0, 2, 1, 0}, parts[] = {0, 1, -1, -1, 0, -1, -1};
  SCOTCH_Strat strategy;
  SCOTCH_Graph graph;

  SCOTCH_randomSeed(0), SCOTCH_randomReset();
  SCOTCH_graphInit(&graph), SCOTCH_stratInit(&strategy);
  if (SCOTCH_graphBuild(&graph, 0, 7, starts, NULL, NULL, NULL, 6, arcs, NULL) || SCOTCH_graphCheck(&graph)) return 77;
  if (SCOTCH_stratGraphMap(&strategy, "m{vert=2,low=r{sep=hf},asc=b{bnd=f{bal=0.05},org=f{bal=0.05}}}")) return 77;
  return SCOTCH_graphPartFixed(&graph, 3, &strategy, parts) || parts[0] != 0 || parts[1] != 1 || parts[4] != 0;
}
