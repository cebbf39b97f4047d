/* When the ordering of a leaf runs out of memory, nested dissection reports success, and graphOrder crashes or leaves
   ranks unwritten. Each of the call's allocations fails in turn, in a process of its own. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>
#include <scotch.h>

enum { NONE_FAILED = 9 };
static volatile long left;

void *malloc(size_t size) {
  static void *(*next)(size_t);
  if (!next) next = dlsym(RTLD_NEXT, "malloc");
  return left > 0 && --left == 0 ? NULL : next(size);
}

/* The failure of any other allocation ends the attempt, since it may meet another defect. */
void SCOTCH_errorPrint(const char *const format, ...) {
  static int errors;
  if (errors++ == 0 && !strstr(format, "hgraphOrderHf")) _exit(0);
}

static int attempt(long nth) {
  SCOTCH_Num starts[17] = {0}, neighbours[32], arcs = 0;
  for (int vertex = 0; vertex < 16; starts[++vertex] = arcs) {
    if (vertex > 0) neighbours[arcs++] = vertex - 1;
    if (vertex < 15) neighbours[arcs++] = vertex + 1;
  }
  SCOTCH_Graph graph;
  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, 16, starts, NULL, NULL, NULL, arcs, neighbours, NULL)) return 77;
  SCOTCH_Strat strategy;
  SCOTCH_stratInit(&strategy);
  if (SCOTCH_stratGraphOrderBuild(&strategy, SCOTCH_STRATDEFAULT, 0, 0.05)) return 77;
  SCOTCH_Num ranks[16];
  left = nth;
  SCOTCH_graphOrder(&graph, &strategy, ranks, NULL, NULL, NULL, NULL);
  return left > 0 ? NONE_FAILED : 0;
}

int main(void) {
  int status = 0;
  setenv("SCOTCH_PTHREAD_NUMBER", "1", 1);
  for (long nth = 1; status == 0; nth++) {
    if (fork() == 0) alarm(1), _exit(attempt(nth));
    wait(&status);
  }
  return !WIFEXITED(status) ? 1 : WEXITSTATUS(status) == NONE_FAILED ? 0 : WEXITSTATUS(status);
}
