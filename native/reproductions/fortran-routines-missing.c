/* Seven Fortran routines of the manual do not exist. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdio.h>

static int isExported(const char *name) {
  const char *endings[] = {"_", "_32_", "_64_"};
  char symbol[80];
  for (int at = 0; at < 3; at++) {
    snprintf(symbol, sizeof symbol, "%s%s", name, endings[at]);
    if (dlsym(RTLD_DEFAULT, symbol)) return 1;
  }
  return 0;
}

int main(void) {
  const char *names[] = {"scotchfarchbuild0", "scotchfarchbuild2", "scotchfgraphorderload", "scotchfmeshstat", "scotchfstratsizeof", "scotchfmapsizeof", "scotchfordersizeof"};
  int missing = 0;

  if (!isExported("scotchfgraphinit")) return 77;
  for (unsigned at = 0; at < sizeof names / sizeof *names; at++)
    if (!isExported(names[at])) missing = puts(names[at]);
  return missing != 0;
}
