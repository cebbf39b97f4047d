/* SCOTCH_graphCoarsenMatch divides by zero for a loaded vertex at ratio 0.9, where it should decline. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Num starts[] = {0, 0}, arcs[] = {0}, loads[] = {1}, mates[1], count = 0;
  SCOTCH_Graph graph;

  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, 1, starts, NULL, loads, NULL, 0, arcs, NULL) || SCOTCH_graphCheck(&graph)) return 77;
  SCOTCH_graphCoarsenMatch(&graph, &count, 0.9, 0, mates);
  return 0;
}
