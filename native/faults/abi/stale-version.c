/*
 * The library reports the release before its header's.
 * Routines: version
 * Symptom: abi
 */
#ifndef PROOF
void SCOTCH_version(int *version, int *release, int *patch) {
  REAL(version)(version, release, patch);
  --*patch;
}
#else
static int holds(void) {
  int version, release, patch;
  SCOTCH_version(&version, &release, &patch);
  return patch == SCOTCH_PATCHLEVEL;
}
#endif
