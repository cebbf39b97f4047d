/*
 * The Fortran wrapper changes the base, and hands back the new one instead of the old.
 * Routines: scotchfgraphbase
 * Symptom: wrong
 */
void scotchfgraphbase_(SCOTCH_Graph *graph, Num *base, Num *old);

#ifndef PROOF
void scotchfgraphbase_(SCOTCH_Graph *graph, Num *base, Num *old) {
  NEXT(scotchfgraphbase_)(graph, base, old);
  *old = *base;
}
#else
static int holds(void) {
  Num base = 1, old;
  scotchfgraphbase_(GRAPH(path, 3), &base, &old);
  return old == 0;
}
#endif
