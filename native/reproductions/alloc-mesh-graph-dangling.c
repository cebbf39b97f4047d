/* When meshGraph or meshGraphDual runs out of memory, it leaves a freed array in the graph, which graphExit frees
   again. Each of the call's allocations fails in turn, in a process of its own. */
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
  if (errors++ == 0 && !strstr(format, "meshGraph")) _exit(0);
}

static int attempt(long nth) {
  SCOTCH_Num starts[] = {1, 2, 3}, neighbours[] = {2, 1};
  SCOTCH_Mesh mesh;
  SCOTCH_meshInit(&mesh);
  if (SCOTCH_meshBuild(&mesh, 1, 2, 1, 1, starts, NULL, NULL, NULL, NULL, 2, neighbours)) return 77;
  SCOTCH_Graph graph;
  SCOTCH_graphInit(&graph);
  left = nth;
  SCOTCH_meshGraph(&mesh, &graph);
  SCOTCH_graphExit(&graph);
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
