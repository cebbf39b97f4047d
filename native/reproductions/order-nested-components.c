/* Within nested dissection, the method o writes over the first ranks, and leaves the last ones unwritten. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  SCOTCH_Num starts[] = {0, 0, 0, 0, 0}, arcs[] = {0};
  SCOTCH_Num inverse[] = {-9, -9, -9, -9}, seen = 0;
  SCOTCH_Graph graph;
  SCOTCH_Strat strategy;

  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, 4, starts, NULL, NULL, NULL, 0, arcs, NULL)) return 77;
  if (SCOTCH_graphCheck(&graph)) return 77;
  SCOTCH_stratInit(&strategy);
  if (SCOTCH_stratGraphOrder(&strategy, "n{sep=/levl<1?h:z;,ole=o{strat=s},ose=s}")) return 77;
  SCOTCH_randomSeed(0);
  SCOTCH_randomReset();
  if (SCOTCH_graphOrder(&graph, &strategy, NULL, inverse, NULL, NULL, NULL)) return 1;
  for (int rank = 0; rank < 4; rank++)
    if (inverse[rank] >= 0 && inverse[rank] < 4) seen |= 1 << inverse[rank];
  return seen != (1 << 4) - 1;
}
