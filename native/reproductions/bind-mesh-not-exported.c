/* scotch.h declares SCOTCH_contextBindMesh, but the library does not export it. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

int main(void) {
  if (dlsym(RTLD_DEFAULT, "SCOTCH_contextBindGraph") == NULL) return 77;
  __typeof__(&SCOTCH_contextBindMesh) declared = dlsym(RTLD_DEFAULT, "SCOTCH_contextBindMesh");
  return declared == NULL;
}
