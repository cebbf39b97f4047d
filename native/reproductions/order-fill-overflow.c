/* Minimum fill multiplies vertex loads in 32 bits, so loads of 50,000 overflow its scores. Only a sanitizer shows it. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Num starts[] = {0, 1, 3, 4}, arcs[] = {1, 0, 2, 1}, loads[] = {50000, 50000, 50000}, permutation[3];
  SCOTCH_Strat strategy;
  SCOTCH_Graph graph;

  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, 3, starts, NULL, loads, NULL, 4, arcs, NULL) || SCOTCH_graphCheck(&graph)) return 77;
  SCOTCH_stratInit(&strategy);
  return SCOTCH_graphOrder(&graph, &strategy, permutation, NULL, NULL, NULL, NULL);
}
