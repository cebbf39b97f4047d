/* SCOTCH_graphCoarsenMatch keeps 3 of the 4 vertices of a star at ratio 0.5, where it should decline. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Num starts[] = {0, 3, 4, 5, 6}, arcs[] = {1, 2, 3, 0, 0, 0}, mates[4], count = 0;
  SCOTCH_Graph graph;

  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, 4, starts, NULL, NULL, NULL, 6, arcs, NULL) || SCOTCH_graphCheck(&graph)) return 77;
  int status = SCOTCH_graphCoarsenMatch(&graph, &count, 0.5, 0, mates);
  printf("status %d, %d coarse vertices\n", status, (int)count);
  return status != 1;
}
