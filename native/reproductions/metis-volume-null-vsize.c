/* With Fortran numbering and the volume objective, PartMeshDual subtracts the base from a null vsize and reads there. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

typedef SCOTCH_Num Num;
int METIS_PartMeshDual(Num *, Num *, Num *, Num *, Num *, Num *, Num *, Num *, double *, Num *, Num *, Num *, Num *);

enum { OBJTYPE = 1, NUMBERING = 17, VOLUME = 1 };

int main(void) {
  Num elements = 2, nodes = 3, starts[] = {1, 3, 5}, members[] = {1, 2, 2, 3}, common = 1, partCount = 2;
  Num options[40] = {[OBJTYPE] = VOLUME, [NUMBERING] = 1}, volume, parts[2], nodeParts[3];
  return METIS_PartMeshDual(&elements, &nodes, starts, members, NULL, NULL, &common, &partCount, NULL, options, &volume,
                            parts, nodeParts) != 1;
}
