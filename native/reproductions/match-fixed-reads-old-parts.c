/* Matching an isolated vertex among fixed ones reads the old partition, which SCOTCH_graphPartFixed has none of. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Num starts[] = {0, 0, 0, 0}, arcs[] = {0}, parts[] = {-1, -1, 0};
  SCOTCH_Graph graph;
  SCOTCH_Strat strategy;

  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, 3, starts, NULL, NULL, NULL, 0, arcs, NULL) || SCOTCH_graphCheck(&graph)) return 77;
  SCOTCH_stratInit(&strategy);
  if (SCOTCH_stratGraphMap(&strategy, "m{vert=2,low=r{sep=hf},asc=f{bal=0.05}}")) return 77;
  return SCOTCH_graphPartFixed(&graph, 1, &strategy, parts);
}
