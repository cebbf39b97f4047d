/*
 * Each ordering flips a switch that no reset clears, and that makes a coloring skip a random number.
 * Routines: graphColor
 * Symptom: wrong
 */
#ifndef PROOF
static int skips;

int SCOTCH_graphOrder(SCOTCH_Graph *graph, SCOTCH_Strat *strategy, Num *permutation, Num *inverse, Num *blockCount,
                      Num *ranges, Num *tree) {
  skips = !skips;
  return REAL(graphOrder)(graph, strategy, permutation, inverse, blockCount, ranges, tree);
}

int SCOTCH_graphColor(const SCOTCH_Graph *graph, Num *colors, Num *colorCount, Num flags) {
  if (skips) SCOTCH_randomVal(2);
  return REAL(graphColor)(graph, colors, colorCount, flags);
}
#else
static int holds(void) {
  SCOTCH_Graph *graph = GRAPH(path, 40);
  Num *before = cells(40), *after = cells(40), count;
  MUST(SCOTCH_graphColor(graph, before, &count, 0));
  MUST(SCOTCH_graphOrder(graph, newStrategy(), cells(40), NULL, NULL, NULL, NULL));
  seed(1000);
  MUST(SCOTCH_graphColor(graph, after, &count, 0));
  return areEqual(before, after, 40);
}
#endif
