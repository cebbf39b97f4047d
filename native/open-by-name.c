/* Opens the library NAME through this file's own run path, so that a later library which needs NAME
   finds it loaded. Preloading it directly would not do: that makes its symbols global, and registers
   no name for a library that has no SONAME. */
#include <dlfcn.h>
#include <stdio.h>

__attribute__((constructor)) static void open_by_name(void) {
  if (dlopen(NAME, RTLD_LAZY | RTLD_LOCAL) == NULL) fprintf(stderr, "%s\n", dlerror());
}
