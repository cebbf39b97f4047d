/* SCOTCH_archBuild2 copies the edge loads as if the arcs had no gaps between them, and reads past that copy. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

enum { GAP = 1000000 };

/* The distance between the ends of a path of three vertices, or -1. */
static SCOTCH_Num distance(SCOTCH_Num gap) {
  static SCOTCH_Num arcs[GAP + 4], loads[GAP + 4];
  SCOTCH_Num starts[] = {gap, gap + 1, gap + 3}, ends[] = {gap + 1, gap + 3, gap + 4}, path[] = {1, 0, 2, 1};
  SCOTCH_Graph graph;
  SCOTCH_Arch arch;
  SCOTCH_ArchDom first, last;

  for (int at = 0; at < 4; at++) arcs[gap + at] = path[at], loads[gap + at] = 1;
  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, 3, starts, ends, NULL, NULL, 4, arcs, loads) || SCOTCH_graphCheck(&graph)) return -1;
  SCOTCH_archInit(&arch);
  if (SCOTCH_archBuild2(&arch, &graph, 0, NULL)) return -1;
  if (SCOTCH_archDomTerm(&arch, &first, 0) || SCOTCH_archDomTerm(&arch, &last, 2)) return -1;
  return SCOTCH_archDomDist(&arch, &first, &last);
}

int main(void) {
  SCOTCH_Num compact = distance(0);

  return compact < 0 ? 77 : distance(GAP) != compact;
}
