/* A suffixed PT-Scotch exports two routines that give sizes without the suffix. Run it with mpirun -n 1. */
#define _GNU_SOURCE
#include <dlfcn.h>

int main(void) {
  if (!dlsym(RTLD_DEFAULT, "SCOTCH_dgraphInit_32") && !dlsym(RTLD_DEFAULT, "SCOTCH_dgraphInit_64")) return 77;
  return dlsym(RTLD_DEFAULT, "SCOTCH_dgraphCoarsenVertLocMax") || dlsym(RTLD_DEFAULT, "SCOTCH_dgraphHaloReqSizeof");
}
