/* When the matching of elements runs out of memory, meshOrder says nothing, and crashes on multinodes that were never
   written. Each of the call's allocations fails in turn, in a process of its own. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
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

/* The allocations whose failure Scotch reports are not this defect's. */
void SCOTCH_errorPrint(const char *const format, ...) { _exit(0); }

static int attempt(long nth) {
  /* A row of 130 nodes, with an element between each two. The elements come first. */
  SCOTCH_Num starts[260] = {0}, neighbours[516], arcs = 0;
  for (int element = 0; element < 129; starts[++element] = arcs)
    neighbours[arcs++] = 129 + element, neighbours[arcs++] = 130 + element;
  for (int node = 0; node < 130; starts[129 + ++node] = arcs) {
    if (node > 0) neighbours[arcs++] = node - 1;
    if (node < 129) neighbours[arcs++] = node;
  }
  SCOTCH_Mesh mesh;
  SCOTCH_meshInit(&mesh);
  if (SCOTCH_meshBuild(&mesh, 0, 129, 129, 130, starts, NULL, NULL, NULL, NULL, arcs, neighbours)) return 77;
  SCOTCH_Strat strategy;
  SCOTCH_stratInit(&strategy);
  if (SCOTCH_stratMeshOrderBuild(&strategy, SCOTCH_STRATDEFAULT, 0.2)) return 77;
  SCOTCH_Num ranks[130];
  left = nth;
  SCOTCH_meshOrder(&mesh, &strategy, ranks, NULL, NULL, NULL, NULL);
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
