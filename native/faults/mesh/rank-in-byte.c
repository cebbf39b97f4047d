/*
 * Ranks pass through a byte.
 * Routines: meshOrder
 * Symptom: wrong
 */
#ifndef PROOF
int SCOTCH_meshOrder(SCOTCH_Mesh *mesh, SCOTCH_Strat *strategy, Num *permutation, Num *inverse, Num *blockCount,
                     Num *ranges, Num *tree) {
  Num nodes;
  SCOTCH_meshSize(mesh, NULL, &nodes, NULL);
  int status = REAL(meshOrder)(mesh, strategy, permutation, inverse, blockCount, ranges, tree);
  for (Num node = 0; status == 0 && permutation && node < nodes; node++) permutation[node] &= 0xff;
  return status;
}
#else
static int holds(void) {
  SCOTCH_Strat *strategy = newStrategy();
  Num *permutation = cells(300);
  MUST(SCOTCH_stratMeshOrder(strategy, "s"));
  MUST(SCOTCH_meshOrder(twoElements(151, 2, 0, NULL), strategy, permutation, NULL, NULL, NULL, NULL));
  return isPermutation(permutation, 300, 0);
}
#endif
