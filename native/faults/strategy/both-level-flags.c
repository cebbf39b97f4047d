/*
 * The builder refuses both bounds on the levels together with STRATSPEED.
 * Routines: stratGraphOrderBuild
 * Symptom: error
 */
#ifndef PROOF
int SCOTCH_stratGraphOrderBuild(SCOTCH_Strat *strategy, Num flags, Num levels, double imbalance) {
  Num clash = SCOTCH_STRATLEVELMIN | SCOTCH_STRATLEVELMAX | SCOTCH_STRATSPEED;
  if ((flags & clash) == clash) return 1;
  return REAL(stratGraphOrderBuild)(strategy, flags, levels, imbalance);
}
#else
static int holds(void) {
  Num flags = SCOTCH_STRATLEVELMIN | SCOTCH_STRATLEVELMAX | SCOTCH_STRATSPEED;
  return SCOTCH_stratGraphOrderBuild(newStrategy(), flags, 2, 0.2) == 0;
}
#endif
