/* When the mapping with which it starts afresh runs out of memory, the k-way refiner reports success, with every vertex on one terminal.
   Each of the call's allocations fails in turn, in a process of its own. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>
#include <scotch.h>

enum { NONE_FAILED = 9, VERTICES = 13, TERMINALS = 3 };
static volatile long left;
static int errors;

void *malloc(size_t size) {
  static void *(*next)(size_t);
  if (!next) next = dlsym(RTLD_NEXT, "malloc");
  return left > 0 && --left == 0 ? NULL : next(size);
}

/* The failure of any other allocation ends the attempt, since it may meet another defect. */
void SCOTCH_errorPrint(const char *const format, ...) {
  if (errors++ == 0 && !strstr(format, "bgraphInit: out of memory")) _exit(0);
}

/* That the scanner exits is another defect too. */
static void onExit(void) { _exit(0); }

static int attempt(long nth) {
  atexit(onExit);
  SCOTCH_Num starts[VERTICES + 1] = {0}, neighbours[1] = {0}, parts[VERTICES];
  SCOTCH_Graph graph;
  SCOTCH_graphInit(&graph);
  if (SCOTCH_graphBuild(&graph, 0, VERTICES, starts, NULL, NULL, NULL, 0, neighbours, NULL)) return 77;
  SCOTCH_Arch line;
  SCOTCH_archInit(&line);
  if (SCOTCH_archMesh2(&line, TERMINALS, 1)) return 77;
  SCOTCH_Strat strategy;
  SCOTCH_stratInit(&strategy);
  if (SCOTCH_stratGraphMapBuild(&strategy, SCOTCH_STRATBALANCE, TERMINALS, 0.05)) return 77;
  left = nth;
  int status = SCOTCH_graphMap(&graph, &line, &strategy, parts);
  if (left > 0) return NONE_FAILED;
  if (status != 0 || errors == 0) return 0;
  for (int vertex = 1; vertex < VERTICES; vertex++)
    if (parts[vertex] != parts[0]) return 0;
  return 1;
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
