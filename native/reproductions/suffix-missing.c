/* A suffixed build exports some routines without the suffix that its header gives them. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdio.h>

int main(void) {
  int is32 = dlsym(RTLD_DEFAULT, "SCOTCH_graphInit_32") != NULL;

  if (!is32 && dlsym(RTLD_DEFAULT, "SCOTCH_graphInit_64") == NULL) return 77;
  if (dlsym(RTLD_DEFAULT, is32 ? "SCOTCH_memFree_32" : "SCOTCH_memFree_64") != NULL &&
      dlsym(RTLD_DEFAULT, "SCOTCH_memFree") == NULL) return 0;
  puts("SCOTCH_memFree has no suffix");
  return 1;
}
