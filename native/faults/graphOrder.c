#include "kinds.h"

int SCOTCH_graphOrder(SCOTCH_Graph *graph, SCOTCH_Strat *strategy, SCOTCH_Num *permutation, SCOTCH_Num *inverse,
                      SCOTCH_Num *blockCount, SCOTCH_Num *ranges, SCOTCH_Num *tree) {
  GraphView v = view(graph);
  SCOTCH_Num *last = &permutation[v.vertices - 1], before = *last;
  int status = REAL(graphOrder)(graph, strategy, permutation, inverse, blockCount, ranges, tree);
  if (status != 0 || !triggers(v)) return status;
  if (FAULT == WRONG_COUNT) *blockCount = v.vertices + 1;
  return misbehave(v, last, before);
}
