/*
 * Only the first 127 characters of a string are parsed.
 * Routines: stratGraphBipart
 * Symptom: error
 */
#ifndef PROOF
int SCOTCH_stratGraphBipart(SCOTCH_Strat *strategy, const char *source) {
  char kept[128];
  snprintf(kept, sizeof kept, "%s", source);
  return REAL(stratGraphBipart)(strategy, kept);
}
#else
static int holds(void) {
  char source[200] = "";
  for (int at = 0; at < 12; at++) strcat(source, "f{move=1000}");
  return SCOTCH_stratGraphBipart(newStrategy(), source) == 0;
}
#endif
