/* Code that was compiled for a program reads stdin, stdout and stderr at a fixed distance from itself, where the
   linker puts a copy of them. This gives a shared library such copies. */
#define _GNU_SOURCE
#include <dlfcn.h>

__attribute__((visibility("hidden"))) void *stdin, *stdout, *stderr;

__attribute__((constructor)) static void copyStreams(void) {
  stdin = *(void **)dlsym(RTLD_DEFAULT, "stdin");
  stdout = *(void **)dlsym(RTLD_DEFAULT, "stdout");
  stderr = *(void **)dlsym(RTLD_DEFAULT, "stderr");
}
