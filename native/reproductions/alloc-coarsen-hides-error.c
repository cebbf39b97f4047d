/* When matching or the building of the coarse graph runs out of memory, coarsening reports success, and every
   multilevel method goes on with a graph that was never built. Each of the call's allocations fails in turn, in a
   process of its own. */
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
  if (errors++ == 0 && !strstr(format, "graphCoarsen3")) _exit(0);
}

static int attempt(long nth) {
  SCOTCH_Num starts[] = {0, 1, 2}, neighbours[] = {1, 0}, arcs = 2;
  SCOTCH_Graph graph;
  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, 2, starts, NULL, NULL, NULL, arcs, neighbours, NULL)) return 77;
  SCOTCH_Graph coarse;
  SCOTCH_graphInit(&coarse);
  SCOTCH_Num multinodes[4] = {-1, -1, -1, -1};
  left = nth;
  int status = SCOTCH_graphCoarsen(&graph, 1, 1.0, 0, &coarse, multinodes);
  if (!left && !status && (multinodes[0] < 0 || SCOTCH_graphCheck(&coarse))) return 1;
  if (!left) SCOTCH_graphExit(&coarse);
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
