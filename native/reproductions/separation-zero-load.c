/* The separation refiner takes a load of 0 for the tag of another field, and reads before its table. Only a sanitizer shows it. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  /* The path 3, 1, 0, 2, 4, whose middle has no load. */
  SCOTCH_Num starts[] = {0, 2, 4, 6, 7, 8}, arcs[] = {1, 2, 0, 3, 0, 4, 1, 2}, loads[] = {0, 1, 1, 1, 1}, permutation[5];
  SCOTCH_Strat strategy;
  SCOTCH_Graph graph;

  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, 5, starts, NULL, loads, NULL, 8, arcs, NULL) || SCOTCH_graphCheck(&graph)) return 77;
  SCOTCH_stratInit(&strategy);
  if (SCOTCH_stratGraphOrder(&strategy, "n{sep=/(vert>4)?hf;,ole=s,ose=s}")) return 77;
  return SCOTCH_graphOrder(&graph, &strategy, permutation, NULL, NULL, NULL, NULL);
}
