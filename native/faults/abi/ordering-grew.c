/*
 * The ordering structure gained a field that the header does not know of.
 * Routines: orderSizeof
 * Symptom: abi
 */
#ifndef PROOF
int SCOTCH_orderSizeof(void) {
  return REAL(orderSizeof)() + sizeof(double);
}
#else
static int holds(void) {
  return SCOTCH_orderSizeof() == sizeof(SCOTCH_Ordering);
}
#endif
