/* SCOTCH_graphCheck accepts loads whose sum overflows. Its test relies on signed overflow, so compilers drop it. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  const SCOTCH_Num half = SCOTCH_NUMMAX / 2 + 1;
  SCOTCH_Num starts[] = {0, 0, 0}, arcs[] = {0}, loads[] = {half, half};
  SCOTCH_Graph graph;

  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, 2, starts, NULL, loads, NULL, 0, arcs, NULL)) return 77;
  return SCOTCH_graphCheck(&graph) == 0;
}
