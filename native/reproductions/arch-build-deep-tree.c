/* SCOTCH_archBuild0 needs a table of 4^depth distances, and uneven vertex loads make its tree of domains deep. */
#include <stdint.h>
#include <stdio.h>
#include <sys/resource.h>
#include <unistd.h>
#include <scotch.h>

int main(void) {
  enum { SIZE = 20 };
  SCOTCH_Num starts[SIZE + 1] = {0}, loads[SIZE], arcs[SIZE * SIZE], arcCount = 0;
  struct rlimit memory = {1 << 30, 1 << 30};
  SCOTCH_Graph graph;
  SCOTCH_Arch arch;
  SCOTCH_Strat strategy;

  for (int vertex = 0; vertex < SIZE; vertex++) {
    for (int other = 0; other < SIZE; other++)
      if (other != vertex) arcs[arcCount++] = other;
    starts[vertex + 1] = arcCount;
    loads[vertex] = 1 << vertex;
  }
  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, SIZE, starts, NULL, loads, NULL, arcCount, arcs, NULL)) return 77;
  if (SCOTCH_graphCheck(&graph) || setrlimit(RLIMIT_AS, &memory)) return 77;
  SCOTCH_archInit(&arch);
  SCOTCH_stratInit(&strategy);
  alarm(5);
  return SCOTCH_archBuild0(&arch, &graph, 0, NULL, &strategy) || SCOTCH_archSize(&arch) != SIZE;
}
