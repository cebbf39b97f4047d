/* A suffixed build exports a function of its strategy parser without the suffix. This is the 32-bit build. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdio.h>

int main(void) {
  if (dlsym(RTLD_DEFAULT, "SCOTCH_graphInit_32") == NULL) return 77;
  if (dlsym(RTLD_DEFAULT, "stratParserLexBufDelete") == NULL) return 0;
  puts("stratParserLexBufDelete has no suffix");
  return 1;
}
