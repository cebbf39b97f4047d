/*
 * A seed goes to the context that cloned the generator last, whichever context was named.
 * Routines: contextRandomSeed
 * Symptom: wrong
 */
#ifndef PROOF
static SCOTCH_Context *latest;

int SCOTCH_contextRandomClone(SCOTCH_Context *context) {
  latest = context;
  return REAL(contextRandomClone)(context);
}

void SCOTCH_contextExit(SCOTCH_Context *context) {
  if (latest == context) latest = NULL;
  REAL(contextExit)(context);
}

void SCOTCH_contextRandomSeed(SCOTCH_Context *context, Num seed) {
  REAL(contextRandomSeed)(latest ? latest : context, seed);
}
#else
static Num *colorsIn(SCOTCH_Context *context) {
  SCOTCH_Graph *container = newGraph();
  Num *colors = cells(40), count;
  MUST(SCOTCH_contextBindGraph(context, GRAPH(path, 40), container));
  SCOTCH_contextRandomReset(context);
  MUST(SCOTCH_graphColor(container, colors, &count, 0));
  return colors;
}

static int holds(void) {
  SCOTCH_Context *one = newContext(), *other = newContext();
  MUST(SCOTCH_contextRandomClone(one) || SCOTCH_contextRandomClone(other));
  Num *before = colorsIn(other);
  SCOTCH_contextRandomSeed(one, 123456);
  return areEqual(before, colorsIn(other), 40);
}
#endif
