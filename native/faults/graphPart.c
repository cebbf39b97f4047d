#include "kinds.h"

int SCOTCH_graphPart(SCOTCH_Graph *graph, SCOTCH_Num partCount, SCOTCH_Strat *strategy, SCOTCH_Num *parts) {
  GraphView v = view(graph);
  SCOTCH_Num *last = &parts[v.vertices - 1], before = *last;
  int status = REAL(graphPart)(graph, partCount, strategy, parts);
  if (status != 0 || !triggers(v)) return status;
  /* It returns no count, so the wrong count is one part too many. */
  if (FAULT == WRONG_COUNT) *last = partCount;
  return misbehave(v, last, before);
}
