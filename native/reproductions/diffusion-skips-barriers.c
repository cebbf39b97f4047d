/* In the diffusion refiner, a thread that has an empty part skips two barriers, and the call never returns. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#include <scotch.h>

enum { VERTICES = 6, PARTS = 3 };

int main(void) {
  SCOTCH_Num starts[VERTICES + 1], arcs[2 * VERTICES], parts[VERTICES], arcCount = 0;
  SCOTCH_Graph graph;
  SCOTCH_Strat strategy;

  for (int vertex = 0; vertex < VERTICES; vertex++) {
    starts[vertex] = arcCount;
    if (vertex > 0) arcs[arcCount++] = vertex - 1;
    if (vertex < VERTICES - 1) arcs[arcCount++] = vertex + 1;
  }
  starts[VERTICES] = arcCount;
  setenv("SCOTCH_PTHREAD_NUMBER", "2", 1);
  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, VERTICES, starts, NULL, NULL, NULL, arcCount, arcs, NULL)) return 77;
  SCOTCH_stratInit(&strategy);
  if (SCOTCH_stratGraphMap(&strategy, "r{sep=h{pass=10}}f{bal=1}b{width=1,bnd=d{pass=1},org=x}")) return 77;
  alarm(5);
  return SCOTCH_graphPart(&graph, PARTS, &strategy, parts);
}
