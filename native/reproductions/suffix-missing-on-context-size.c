/* A suffixed build exports SCOTCH_contextSizeof without the suffix. */
#define _GNU_SOURCE
#include <dlfcn.h>

int main(void) {
  if (!dlsym(RTLD_DEFAULT, "SCOTCH_graphInit_32") && !dlsym(RTLD_DEFAULT, "SCOTCH_graphInit_64")) return 77;
  return dlsym(RTLD_DEFAULT, "SCOTCH_contextSizeof") != 0;
}
