/* When archBuild0 runs out of memory for its default strategy, it follows a null pointer. Each of the call's
   allocations fails in turn, in a process of its own. */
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
  if (errors++ == 0 && !strstr(format, "stratParserParse")) _exit(0);
}

/* That the scanner exits is another defect too. */
static void onExit(void) { _exit(0); }

static int attempt(long nth) {
  atexit(onExit);
  SCOTCH_Num starts[] = {0, 1, 3, 5, 6}, neighbours[] = {1, 0, 2, 1, 3, 2};
  SCOTCH_Graph path;
  SCOTCH_graphInit(&path);
  if (SCOTCH_graphBuild(&path, 0, 4, starts, NULL, NULL, NULL, 6, neighbours, NULL)) return 77;
  SCOTCH_Arch arch;
  SCOTCH_archInit(&arch);
  SCOTCH_Strat strategy;
  SCOTCH_stratInit(&strategy);
  left = nth;
  int status = SCOTCH_archBuild0(&arch, &path, 0, NULL, &strategy);
  if (left > 0) return NONE_FAILED;
  if (status == 0 && SCOTCH_archSize(&arch) != 4) return 1;
  SCOTCH_archExit(&arch);
  return 0;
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
