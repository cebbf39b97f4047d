/* A choice between two overlap strategies first saves a frontier whose size is not yet set. */
#include <stdint.h>
#include <stdio.h>
#include <unistd.h>
#include <scotch.h>

/* The size is read from the stack, where a 0 would hide the defect. */
static void __attribute__((noinline)) fillStack(void) {
  volatile unsigned char bytes[1 << 16];
  for (size_t at = 0; at < sizeof bytes; at++) bytes[at] = 0x55;
}

int main(void) {
  SCOTCH_Num starts[] = {0, 0};
  SCOTCH_Num arcs[] = {0};
  SCOTCH_Num parts[] = {-9};
  SCOTCH_Graph graph;
  SCOTCH_Strat strategy;

  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, 1, starts, NULL, NULL, NULL, 0, arcs, NULL)) return 77;
  if (SCOTCH_graphCheck(&graph)) return 77;
  SCOTCH_stratInit(&strategy);
  /* The loader binds each routine at its first call, and uses the stack to do so. */
  if (SCOTCH_stratGraphPartOvl(&strategy, "r{sep=h}") || SCOTCH_graphPartOvl(&graph, 1, &strategy, parts)) return 77;
  if (SCOTCH_stratGraphPartOvl(&strategy, "r{sep=h}|r{sep=h}")) return 77;
  SCOTCH_randomSeed(0);
  SCOTCH_randomReset();
  alarm(5);
  fillStack();
  if (SCOTCH_graphPartOvl(&graph, 1, &strategy, parts)) return 1;
  for (int vertex = 0; vertex < 1; vertex++)
    if (parts[vertex] < -1 || parts[vertex] >= 1) return 1;
  SCOTCH_stratExit(&strategy);
  SCOTCH_graphExit(&graph);
  return 0;
}
