/*
 * A root that has other variables in its front is said to have one row too few.
 * Routines: esmumps
 * Symptom: wrong
 */
int esmumps(Num size, Num room, Num *links, Num firstFree, Num *degrees, Num *arcs, Num *fronts, Num *inverse, Num *order);

#ifndef PROOF
int esmumps(Num size, Num room, Num *links, Num firstFree, Num *degrees, Num *arcs, Num *fronts, Num *inverse,
            Num *order) {
  int status = NEXT(esmumps)(size, room, links, firstFree, degrees, arcs, fronts, inverse, order);
  for (Num at = 0; at < size; at++)
    if (links[at] == 0 && fronts[at] > 1) fronts[at]--;
  return status;
}
#else
static int holds(void) {
  Num links[] = {1, 2}, degrees[] = {1, 1}, arcs[] = {2, 1}, fronts[2], inverse[2], order[2];
  MUST(esmumps(2, 2, links, 3, degrees, arcs, fronts, inverse, order));
  return fronts[0] == 2 || fronts[1] == 2;
}
#endif
