/* Where one of two bipartitioning strategies runs out of memory and the other misses the balance, the half-written
   parts of the first can be kept. Each of the call's allocations fails in turn, in a process of its own. */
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
  if (errors++ == 0 && !strstr(format, "bgraphBipartGg: out of memory (3)")) _exit(0);
}

static int attempt(long nth) {
  SCOTCH_Num starts[] = {0, 2, 5, 7, 8, 9, 11, 12, 12}, neighbours[] = {1, 2, 0, 5, 6, 0, 4, 5, 2, 1, 3, 1}, arcs = 12;
  SCOTCH_Num loads[] = {5, 3, 3, 1, 9, 4, 5, 8};
  SCOTCH_Graph graph;
  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, 8, starts, NULL, loads, NULL, arcs, neighbours, NULL)) return 77;
  SCOTCH_Strat strategy;
  SCOTCH_stratInit(&strategy);
  if (SCOTCH_stratGraphMapBuild(&strategy, SCOTCH_STRATDEFAULT, 3, 0.05)) return 77;
  SCOTCH_Num parts[8];
  left = nth;
  for (int seed = 0; seed < 10; seed++) {
    SCOTCH_randomSeed(1000 * seed), SCOTCH_randomReset();
    SCOTCH_graphPart(&graph, 3, &strategy, parts);
  }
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
