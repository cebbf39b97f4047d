#include "kinds.h"

int SCOTCH_graphColor(const SCOTCH_Graph *graph, SCOTCH_Num *colors, SCOTCH_Num *colorCount, SCOTCH_Num flags) {
  GraphView v = view(graph);
  SCOTCH_Num *last = &colors[v.vertices - 1], before = *last;
  int status = REAL(graphColor)(graph, colors, colorCount, flags);
  if (status != 0 || !triggers(v)) return status;
  if (FAULT == WRONG_COUNT) --*colorCount;
  return misbehave(v, last, before);
}
