/* Turning ordinary target shares into integers overflows, and the call then crashes, hangs or fails. */
#include <stdint.h>
#include <stdio.h>
#include <unistd.h>
#include <scotch.h>

typedef SCOTCH_Num Num;
int METIS_PartMeshDual(Num *, Num *, Num *, Num *, Num *, Num *, Num *, Num *, double *, Num *, Num *, Num *, Num *);

int main(void) {
  Num elements = 1, nodes = 1, starts[] = {0, 1}, members[] = {0}, common = 1, partCount = 8, cut, part, nodePart;
  double shares[8];
  for (int at = 0; at < 8; at++) shares[at] = (at % 2 == 0 ? 3 : 1) / 16.0;
  alarm(1);
  return METIS_PartMeshDual(&elements, &nodes, starts, members, NULL, NULL, &common, &partCount, shares, NULL, &cut,
                            &part, &nodePart) != 1;
}
