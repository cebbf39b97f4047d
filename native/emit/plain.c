/* Helpers for the plain form, in ISO C99, which may use those of common.c. */

static void require(int holds, const char *failure) {
  if (!holds) fprintf(stderr, "DEFECT: %s\n", failure), exit(1);
}

static SCOTCH_Num *unwritten(long cells) {
  SCOTCH_Num *array = malloc(cells > 0 ? cells * sizeof *array : 1);
  for (long cell = 0; cell < cells; cell++) array[cell] = UNWRITTEN;
  return array;
}

static void *copyOf(const void *array, long cells, size_t size) {
  return array ? memcpy(malloc(cells > 0 ? cells * size : 1), array, cells > 0 ? cells * size : 0) : NULL;
}

static long largest(const SCOTCH_Num *array, long cells) {
  long most = 0;
  for (long cell = 0; cell < cells; cell++) most = array[cell] > most ? array[cell] : most;
  return most;
}

static FILE *reading(const char *text) {
  FILE *stream = tmpfile();
  if (!stream || fputs(text, stream) < 0) perror("tmpfile"), exit(77);
  rewind(stream);
  return stream;
}

static char *textOf(FILE *stream) {
  long size = ftell(stream);
  char *text = calloc(size + 1, 1);
  rewind(stream);
  if (fread(text, 1, size, stream) != (size_t)size) perror("tmpfile"), exit(77);
  return text;
}
