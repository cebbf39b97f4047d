/* When there is no memory for the arcs of a valid file, graphLoad frees the array of vertices twice. Each of the
   call's allocations fails in turn, in a process of its own. */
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
  if (errors++ == 0 && !strstr(format, "graphLoad")) _exit(0);
}

static int attempt(long nth) {
  FILE *file = tmpfile();
  if (!file) return 77;
  fputs("0\n1 0\n0 000\n0\n", file);
  rewind(file);
  SCOTCH_Graph graph;
  SCOTCH_graphInit(&graph);
  left = nth;
  SCOTCH_graphLoad(&graph, file, -1, 0);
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
