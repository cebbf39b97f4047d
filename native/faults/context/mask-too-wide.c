/*
 * For a limit that is a power of two from 16 on, the mask lets the limit itself through.
 * Routines: randomVal
 * Symptom: wrong
 */
#ifndef PROOF
Num SCOTCH_randomVal(Num limit) {
  if (limit >= 16 && (limit & (limit - 1)) == 0) limit++;
  return REAL(randomVal)(limit);
}
#else
static int holds(void) {
  for (int round = 0; round < 1000; round++)
    if (SCOTCH_randomVal(16) >= 16) return 0;
  return 1;
}
#endif
