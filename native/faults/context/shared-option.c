/*
 * Living contexts share the deterministic option. Each new one sets it back.
 * Routines: contextOptionSetNum
 * Symptom: wrong
 */
#ifndef PROOF
static Num deterministic;

int SCOTCH_contextInit(SCOTCH_Context *context) {
  int status = REAL(contextInit)(context);
  return status || REAL(contextOptionGetNum)(context, SCOTCH_OPTIONNUMDETERMINISTIC, &deterministic);
}

int SCOTCH_contextOptionSetNum(SCOTCH_Context *context, int option, Num value) {
  int status = REAL(contextOptionSetNum)(context, option, value);
  REAL(contextOptionGetNum)(context, SCOTCH_OPTIONNUMDETERMINISTIC, &deterministic);
  return status;
}

int SCOTCH_contextOptionParse(SCOTCH_Context *context, const char *source) {
  int status = REAL(contextOptionParse)(context, source);
  REAL(contextOptionGetNum)(context, SCOTCH_OPTIONNUMDETERMINISTIC, &deterministic);
  return status;
}

int SCOTCH_contextOptionGetNum(SCOTCH_Context *context, int option, Num *value) {
  int status = REAL(contextOptionGetNum)(context, option, value);
  if (option == SCOTCH_OPTIONNUMDETERMINISTIC) *value = deterministic;
  return status;
}
#else
static int holds(void) {
  SCOTCH_Context *one = newContext(), *other = newContext();
  Num before, after;
  MUST(SCOTCH_contextOptionGetNum(other, SCOTCH_OPTIONNUMDETERMINISTIC, &before));
  MUST(SCOTCH_contextOptionSetNum(one, SCOTCH_OPTIONNUMDETERMINISTIC, !before));
  MUST(SCOTCH_contextOptionGetNum(other, SCOTCH_OPTIONNUMDETERMINISTIC, &after));
  return after == before;
}
#endif
