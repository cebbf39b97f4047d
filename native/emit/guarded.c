/* Helpers for the guarded form, which may use those of common.c. */

/* Scotch reports errors through these two. */
void SCOTCH_errorPrint(const char *const format, ...) {
  va_list arguments;
  va_start(arguments, format);
  fputs("Scotch: ", stderr), vfprintf(stderr, format, arguments), fputs("\n", stderr);
  va_end(arguments);
}
void SCOTCH_errorPrintW(const char *const format, ...) { fprintf(stderr, "Scotch: %s\n", format); }

/* It also poisons the stack for the next call. */
static void require(int holds, const char *failure) {
  volatile char stack[1 << 15];
  for (size_t byte = 0; byte < sizeof stack; byte++) stack[byte] = 0x55;
  if (holds) return;
  fprintf(stderr, "DEFECT: %s\n", failure);
  _exit(1);
}

static void onAlarm(int number) { require(number != SIGALRM, "a call does not return"); }

/* Restarts with one thread and with poisoned heap, so that a read of uninitialised memory cannot pass by luck. */
static void prepare(char **argv, unsigned seconds, long mebibytes) {
  if (!getenv("REPRODUCER_PREPARED")) {
    setenv("REPRODUCER_PREPARED", "1", 1);
    setenv("SCOTCH_PTHREAD_NUMBER", "1", 1);
    setenv("MALLOC_PERTURB_", "170", 1);
    setenv("GLIBC_TUNABLES", "glibc.malloc.tcache_count=0", 1);
    setenv("LD_BIND_NOW", "1", 1);
    execv("/proc/self/exe", argv);
  }
#ifndef __SANITIZE_ADDRESS__
  setrlimit(RLIMIT_DATA, &(struct rlimit){mebibytes << 20, mebibytes << 20});
#endif
  signal(SIGALRM, onAlarm);
  alarm(seconds);
}

/* Leaves holes in the heap, as a long-running program has. They decide what a stale pointer finds. */
static void fragmentHeap(void) {
  void *volatile blocks[400];
  for (int at = 0; at < 400; at++) blocks[at] = malloc(8 + rand() % 600);
  for (int at = 0; at < 400; at += 2) free(blocks[at]);
}

/* Every array has guard bytes on both sides, and a copy if it must not change. */
enum { GUARD = 64, MOST_BUFFERS = 20000 };
static struct { const char *name; unsigned char *bytes, *copy; long cells, size; } buffers[MOST_BUFFERS];
static int bufferCount;

static void *guarded(const char *name, long cells, long size, const void *contents) {
  if (cells < 0 || cells > 100000000) cells = 0;
  unsigned char *bytes = (unsigned char *)memset(malloc(cells * size + 2 * GUARD), 0xa5, cells * size + 2 * GUARD) + GUARD;
  buffers[bufferCount].name = name, buffers[bufferCount].bytes = bytes;
  buffers[bufferCount].cells = cells, buffers[bufferCount++].size = cells * size;
  return contents ? memcpy(bytes, contents, cells * size) : memset(bytes, 0x55, cells * size);
}

static void inspect(void) {
  for (int at = 0; at < bufferCount; at++) {
    const unsigned char *bytes = buffers[at].bytes;
    int inside = 1, same = !buffers[at].copy || !memcmp(bytes, buffers[at].copy, buffers[at].size);
    for (int byte = 0; byte < GUARD; byte++) inside &= bytes[-1 - byte] == 0xa5 && bytes[buffers[at].size + byte] == 0xa5;
    if (!inside || !same) fprintf(stderr, "In %s:\n", buffers[at].name);
    require(inside, "a write outside an array"), require(same, "a write to an input");
  }
}

static void *unchanging(void *latest) {
  buffers[bufferCount - 1].copy = memcpy(malloc(buffers[bufferCount - 1].size + 1), latest, buffers[bufferCount - 1].size);
  return latest;
}

static void acceptInputs(void) {
  for (int at = 0; at < bufferCount; at++)
    if (buffers[at].copy) memcpy(buffers[at].copy, buffers[at].bytes, buffers[at].size);
}

static long lengthOf(const void *array) {
  for (int at = 0; at < bufferCount; at++)
    if (buffers[at].bytes == array) return buffers[at].cells;
  return 0;
}

#define FILLED(type, name, ...) ((type *)guarded(name, sizeof((type[]){__VA_ARGS__}) / sizeof(type), sizeof(type), (type[]){__VA_ARGS__}))

#define INPUT(type, name, ...) ((type *)unchanging(FILLED(type, name, __VA_ARGS__)))

#define COPY(type, name, array) ({ \
  type *copy = guarded(name, lengthOf(array), sizeof(type), NULL); \
  for (long cell = 0, cells = lengthOf(copy); cell < cells; cell++) copy[cell] = (array)[cell]; \
  copy; })

#define OUTPUT(type, name, count) ({ \
  type *output = guarded(name, count, sizeof(type), NULL); \
  for (long cell = 0, cells = lengthOf(output); cell < cells; cell++) output[cell] = (type)UNWRITTEN; \
  output; })

/* A copy of an array that Scotch pointed to. */
#define VIEW(type, name, pointer, count) ((pointer) ? (type *)guarded(name, count, sizeof(type), pointer) : NULL)

#define LARGEST(array) ({ \
  long largest = 0; \
  for (long cell = 0, cells = lengthOf(array); cell < cells; cell++) largest = (array)[cell] > largest ? (array)[cell] : largest; \
  largest; })

#define SAME(left, right) ({ \
  int same = lengthOf(left) == lengthOf(right); \
  for (long cell = 0, cells = lengthOf(left); same && cell < cells; cell++) same = (left)[cell] == (right)[cell]; \
  same; })

/* Which of our arrays a pointer lies in, such as "starts+1". */
static char *placeOf(const void *pointer) {
  char *place = calloc(1, 200);
  for (int at = 0; at < bufferCount; at++) {
    long offset = (const unsigned char *)pointer - buffers[at].bytes, size = buffers[at].size;
    if (offset == 0) snprintf(place, 200, "%s", buffers[at].name);
    if (offset > 0 && offset <= size) snprintf(place, 200, "%s+%ld", buffers[at].name, offset * buffers[at].cells / size);
  }
  return place;
}

static FILE *reading(const char *text) { return fmemopen((void *)text, strlen(text), "r"); }

static FILE *writing(char **text) {
  static size_t size;
  return open_memstream(text, &size);
}

static FILE *fullAfter(size_t bytes) {
  FILE *stream = fmemopen(NULL, bytes, "w");
  setbuf(stream, NULL);
  return stream;
}

/* Each allocation by Scotch lowers this, and the one that brings it to 0 fails. A realloc fails only if it needs more room. */
static volatile long allocationsLeft;
/* The loader allocates before a sanitizer has set up its shadow memory. */
__attribute__((no_sanitize_address)) static int failsFor(const void *caller) {
  Dl_info from, scotch;
  if (!allocationsLeft || !dladdr(caller, &from) || !dladdr(dlsym(RTLD_DEFAULT, "SCOTCH_graphInit" SUFFIX), &scotch)) return 0;
  return (from.dli_fbase == scotch.dli_fbase || strstr(from.dli_fname, "/libscotch")) && --allocationsLeft == 0;
}
#ifdef __SANITIZE_ADDRESS__
#define REAL(allocator) __interceptor_##allocator
#else
#define REAL(allocator) __libc_##allocator
#endif
void *REAL(malloc)(size_t), *REAL(calloc)(size_t, size_t), *REAL(realloc)(void *, size_t);
void *malloc(size_t size) { return failsFor(__builtin_return_address(0)) ? NULL : REAL(malloc)(size); }
void *calloc(size_t count, size_t size) { return failsFor(__builtin_return_address(0)) ? NULL : REAL(calloc)(count, size); }
void *realloc(void *block, size_t size) {
  return failsFor(__builtin_return_address(0)) && malloc_usable_size(block) < size ? NULL : REAL(realloc)(block, size);
}

/* A Fortran wrapper, by the name that compilers give it. */
static void *wrapper(const char *name) {
  char symbol[200];
  snprintf(symbol, sizeof symbol, "%s%s_", name, SUFFIX);
  if (!dlsym(RTLD_DEFAULT, symbol)) snprintf(symbol, sizeof symbol, "%s_", name);
  if (!dlsym(RTLD_DEFAULT, symbol)) fprintf(stderr, "The library has no %s.\n", name), exit(77);
  return dlsym(RTLD_DEFAULT, symbol);
}

/* The descriptor of a Fortran unit, whose file holds what the stream has to read. */
static int unitWith(FILE *stream) {
  FILE *file = tmpfile();
  int unit = dup(fileno(file));
  for (int byte; stream && (byte = getc(stream)) != EOF;) putc(byte, file);
  fclose(file), lseek(unit, 0, SEEK_SET);
  return unit;
}

/* What was written to the unit goes to the stream. */
static void closeUnit(int unit, FILE *stream) {
  char byte;
  for (long at = 0; stream && pread(unit, &byte, 1, at) == 1; at++) putc(byte, stream);
  close(unit);
}

/* Whether a library beside libscotch has the symbol, by itself or through a library that it names. */
static int isRecorded(const char *file, const char *symbol) {
  char path[5000];
  Dl_info scotch;
  dladdr(dlsym(RTLD_DEFAULT, "SCOTCH_graphInit" SUFFIX), &scotch);
  snprintf(path, sizeof path, "%.*s/%s", (int)(strrchr(scotch.dli_fname, '/') - scotch.dli_fname), scotch.dli_fname, file);
  void *library = dlopen(path, RTLD_LAZY);
  if (!library) fprintf(stderr, "%s\n", dlerror()), exit(77);
  return dlsym(library, symbol) != NULL;
}

static long heapInUse(void) { return mallinfo2().uordblks + mallinfo2().hblkhd; }

/* Integers of the other width, whose library is the program's argument. */
typedef __typeof__(__builtin_choose_expr(sizeof(SCOTCH_Num) == 4, (int64_t)0, (int32_t)0)) OtherNum;
static const char *otherPath;
static void *other(const char *name) {
  static void *library;
  char suffixed[200];
  if (!library && otherPath) library = dlopen(otherPath, RTLD_LAZY | RTLD_DEEPBIND);
  if (!library) fputs("Give the path of the other width's libscotch.so as the argument.\n", stderr), exit(77);
  snprintf(suffixed, sizeof suffixed, "%s_%d", name, 8 * (int)sizeof(OtherNum));
  return dlsym(library, suffixed) ? dlsym(library, suffixed) : dlsym(library, name);
}
