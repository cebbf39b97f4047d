/* When its hash table cannot grow, the refiner of bipartitions frees the table and then searches it for ever. Each of
   the call's allocations fails in turn, in a process of its own. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <malloc.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>
#include <scotch.h>

enum { NONE_FAILED = 9 };
static volatile long left;

void *realloc(void *block, size_t size) {
  static void *(*next)(void *, size_t);
  if (!next) next = dlsym(RTLD_NEXT, "realloc");
  return left > 0 && --left == 0 && malloc_usable_size(block) < size ? NULL : next(block, size);
}

/* The failure of any other allocation ends the attempt, since it may meet another defect. */
void SCOTCH_errorPrint(const char *const format, ...) {
  static int errors;
  if (errors++ == 0 && !strstr(format, "bgraphBipartFmResize")) _exit(0);
}

static int attempt(long nth) {
  /* A star. */
  SCOTCH_Num starts[71] = {0}, neighbours[138] = {0}, arcs = 138;
  for (int leaf = 1; leaf < 70; leaf++) neighbours[leaf - 1] = leaf;
  for (int vertex = 1; vertex <= 70; vertex++) starts[vertex] = 68 + vertex;
  SCOTCH_Graph graph;
  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, 70, starts, NULL, NULL, NULL, arcs, neighbours, NULL)) return 77;
  SCOTCH_Strat strategy;
  SCOTCH_stratInit(&strategy);
  if (SCOTCH_stratGraphMapBuild(&strategy, SCOTCH_STRATDEFAULT, 2, 0.05)) return 77;
  SCOTCH_Num parts[70];
  left = nth;
  SCOTCH_graphPart(&graph, 2, &strategy, parts);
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
