/* METIS 5's PartGraphRecursive reads through a null ubvec, which in METIS asks for the default tolerance. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

typedef SCOTCH_Num Num;
int METIS_PartGraphRecursive(Num *, Num *, Num *, Num *, Num *, Num *, Num *, Num *, double *, double *, Num *, Num *, Num *);

int main(void) {
  Num vertices = 2, constraints = 1, starts[] = {0, 1, 2}, arcs[] = {1, 0}, partCount = 2, cut, parts[2];
  return METIS_PartGraphRecursive(&vertices, &constraints, starts, arcs, NULL, NULL, NULL, &partCount, NULL, NULL, NULL,
                           &cut, parts) != 1;
}
