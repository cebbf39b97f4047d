/* MeshToDual joins two elements that share one node although ncommon is 2. The manual says that it does not. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

typedef SCOTCH_Num Num;
int METIS_MeshToDual(Num *, Num *, Num *, Num *, Num *, Num *, Num **, Num **);

int main(void) {
  Num elements = 2, nodes = 3, starts[] = {0, 2, 4}, members[] = {0, 1, 1, 2}, common = 2, base = 0, *dualStarts, *arcs;
  if (METIS_MeshToDual(&elements, &nodes, starts, members, &common, &base, &dualStarts, &arcs) != 1) return 77;
  return dualStarts[2] != 0;
}
