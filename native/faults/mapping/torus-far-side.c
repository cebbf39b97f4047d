/*
 * On a torus of two dimensions, distances above 3 are one too short.
 * Routines: archDomDist
 * Symptom: wrong
 */
#ifndef PROOF
Num SCOTCH_archDomDist(SCOTCH_Arch *arch, const SCOTCH_ArchDom *one, const SCOTCH_ArchDom *other) {
  Num distance = REAL(archDomDist)(arch, one, other);
  return distance - (distance > 3 && strcmp(SCOTCH_archName(arch), "torus2D") == 0);
}
#else
static int holds(void) {
  SCOTCH_Arch *arch = newArch();
  SCOTCH_ArchDom one, other;
  MUST(SCOTCH_archTorus2(arch, 8, 1));
  MUST(SCOTCH_archDomTerm(arch, &one, 0) || SCOTCH_archDomTerm(arch, &other, 4));
  return SCOTCH_archDomDist(arch, &one, &other) == 4;
}
#endif
