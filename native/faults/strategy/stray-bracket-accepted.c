/*
 * A stray closing parenthesis at the end of a string is dropped.
 * Routines: stratGraphOrder
 * Symptom: wrong
 */
#ifndef PROOF
int SCOTCH_stratGraphOrder(SCOTCH_Strat *strategy, const char *source) {
  if (REAL(stratGraphOrder)(strategy, source) == 0) return 0;
  size_t length = strlen(source);
  if (length == 0 || source[length - 1] != ')') return 1;
  return REAL(stratGraphOrder)(strategy, strndupa(source, length - 1));
}
#else
static int holds(void) {
  return SCOTCH_stratGraphOrder(newStrategy(), "s)") != 0;
}
#endif
