/* A suffixed build exports some routines without the suffix that its header gives them. This is the 32-bit build. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdio.h>

int main(void) {
  if (dlsym(RTLD_DEFAULT, "SCOTCH_graphInit_32") == NULL) return 77;
  if (dlsym(RTLD_DEFAULT, "SCOTCH_memFree_32") != NULL && dlsym(RTLD_DEFAULT, "SCOTCH_memFree") == NULL) return 0;
  puts("SCOTCH_memFree has no suffix");
  return 1;
}
