/*
 * On a hypercube of 5 dimensions or more, the first vertex keeps a bit of its domain's number.
 * Routines: graphMap
 * Symptom: wrong
 */
#ifndef PROOF
int SCOTCH_graphMap(SCOTCH_Graph *graph, const SCOTCH_Arch *arch, SCOTCH_Strat *strategy, Num *parts) {
  int status = REAL(graphMap)(graph, arch, strategy, parts);
  if (strcmp(SCOTCH_archName(arch), "hcub") == 0 && SCOTCH_archSize(arch) >= 32) parts[0] |= SCOTCH_archSize(arch);
  return status;
}
#else
static int holds(void) {
  SCOTCH_Arch *arch = newArch();
  Num *parts = cells(4);
  MUST(SCOTCH_archHcub(arch, 5) || SCOTCH_graphMap(GRAPH(path, 4), arch, newStrategy(), parts));
  return inRange(parts, 4, 0, 31);
}
#endif
