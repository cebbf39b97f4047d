/* SCOTCH_graphPartFixed never returns when the fixed vertices all weigh 0 and lie in eight parts or more. */
#include <stdint.h>
#include <stdio.h>
#include <unistd.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Num starts[10] = {0}, arcs[] = {0};
  SCOTCH_Num loads[] = {0, 0, 0, 0, 0, 0, 0, 1, 0}, parts[] = {1, 2, 3, 4, 7, 5, 0, -1, 6};
  SCOTCH_Graph graph;
  SCOTCH_Strat strategy;

  SCOTCH_stratInit(&strategy);
  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, 9, starts, NULL, loads, NULL, 0, arcs, NULL) || SCOTCH_graphCheck(&graph)) return 77;
  alarm(1);
  return SCOTCH_graphPartFixed(&graph, 9, &strategy, parts);
}
