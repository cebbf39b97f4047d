/* Scotch leaves its error routines to the application. These print and return, for a library that
   comes without libscotcherr. Compile with -DSUFFIX=_32 for suffixed names, or -DSUFFIX= for plain. */
#include <stdarg.h>
#include <stdio.h>

#define PASTE(name, suffix) name##suffix
#define SUFFIXED(name, suffix) PASTE(name, suffix)

static void print(const char *level, const char *format, va_list arguments) {
  fprintf(stderr, "%s: ", level);
  vfprintf(stderr, format, arguments);
  fputc('\n', stderr);
  fflush(stderr);
}

void SUFFIXED(SCOTCH_errorPrint, SUFFIX)(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  print("ERROR", format, arguments);
  va_end(arguments);
}

void SUFFIXED(SCOTCH_errorPrintW, SUFFIX)(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  print("WARNING", format, arguments);
  va_end(arguments);
}

void SUFFIXED(SCOTCH_errorProg, SUFFIX)(const char *name) { (void)name; }
