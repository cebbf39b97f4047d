/* Linked into the coverage build alone. gcov writes its counts at exit, which no worker gets to. So each process that
   loads the library keeps them in a file, which its forks share and which outlives even SIGKILL. */
#include <err.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

extern int64_t countersStart[] __attribute__((visibility("hidden"))), countersEnd[] __attribute__((visibility("hidden")));

__attribute__((constructor)) static void keepCountersInFile(void) {
  const char *folder = getenv("COUNTERS_FOLDER");
  if (folder == NULL) return;
  char path[4096];
  snprintf(path, sizeof path, "%s/XXXXXX", folder);
  size_t bytes = (char *)countersEnd - (char *)countersStart;
  int file = mkstemp(path);
  if (file < 0 || ftruncate(file, bytes) != 0 ||
      mmap(countersStart, bytes, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_FIXED, file, 0) == MAP_FAILED)
    err(1, "cannot keep counters in %s", folder);
  close(file);
}

/* Adds such a file to the counts that this process will write at exit. */
void addCounters(const char *path) {
  FILE *file = fopen(path, "rb");
  if (file == NULL) err(1, "%s", path);
  int64_t count;
  for (int64_t *counter = countersStart; counter < countersEnd && fread(&count, sizeof count, 1, file) == 1; counter++)
    *counter += count;
  fclose(file);
}
