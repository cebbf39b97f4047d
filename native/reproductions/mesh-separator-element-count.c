/* With 64-bit integers, dissection counts elements that are 32 apart as one, and overruns the separator's arrays. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  enum { COUNT = 64 }; /* A ring of segments: it is cut at two opposite places. */
  SCOTCH_Num starts[2 * COUNT + 1], arcs[4 * COUNT], inverse[COUNT];
  SCOTCH_Strat strategy;
  SCOTCH_Mesh mesh;
  uint64_t seen = 0;

  for (int vertex = 0; vertex <= 2 * COUNT; vertex++) starts[vertex] = 2 * vertex;
  for (int at = 0; at < COUNT; at++) {
    arcs[2 * at] = COUNT + at;
    arcs[2 * at + 1] = COUNT + (at + 1) % COUNT;
    arcs[2 * (COUNT + at)] = (at + COUNT - 1) % COUNT;
    arcs[2 * (COUNT + at) + 1] = at;
  }
  SCOTCH_meshInit(&mesh);
  if (SCOTCH_meshBuild(&mesh, 0, COUNT, COUNT, COUNT, starts, NULL, NULL, NULL, NULL, 4 * COUNT, arcs)) return 77;
  if (SCOTCH_meshCheck(&mesh)) return 77;
  SCOTCH_stratInit(&strategy);
  if (SCOTCH_stratMeshOrder(&strategy, "n{sep=/(vnod>4)?(h{pass=5});,ole=s,ose=s}")) return 77;
  if (SCOTCH_meshOrder(&mesh, &strategy, NULL, inverse, NULL, NULL, NULL)) return 1;
  for (int rank = 0; rank < COUNT; rank++)
    if (inverse[rank] >= 0 && inverse[rank] < COUNT) seen |= (uint64_t)1 << inverse[rank];
  return seen != UINT64_MAX;
}
