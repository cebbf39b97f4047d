/* Linked into each library of an instrumented build. -fsanitize-coverage=trace-pc calls the probe in every basic block.
   src/targets/coverage/slots.ts describes the slots, and gives SLOTS, MOST_EDGES and this library's FIRST_SLOT. */
#include <fcntl.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

/* What has run since the worker last looked. All libraries use the copy in the first one that was loaded,
   which is this file alone. */
__attribute__((weak)) struct {
  /* Of the comparisons in the watched slots, the least difference, and the two sides that gave it. */
  uint32_t firstWatched, watchedSlots, gap;
  float sides[2];
  uint32_t steps, edgeCount, edges[MOST_EDGES];
  uint8_t isListed[SLOTS];
} scotchCheckCounters;

extern const char __ehdr_start[] __attribute__((visibility("hidden")));

static __thread __attribute__((tls_model("initial-exec"))) uint32_t cameFrom;
/* A byte for each slot that has ever run. It is a file that all workers share, so a crash loses nothing. */
static uint8_t *reached;
static long reachedBytes;

__attribute__((constructor)) static void mapReached(void) {
  const char *path = getenv("SCOTCH_CHECK_REACHED");
  int file = path ? open(path, O_RDWR) : -1;
  if (file < 0) return;
  long bytes = lseek(file, 0, SEEK_END);
  reached = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
  if (reached != MAP_FAILED) reachedBytes = bytes;
  close(file);
}

/* Weak, since some makefiles name this object twice. Hidden, so that a call of it is direct. */
#define PROBE __attribute__((weak, visibility("hidden"))) void
#define CALLER (FIRST_SLOT + (uint32_t)((const char *)__builtin_return_address(0) - __ehdr_start))

PROBE __sanitizer_cov_trace_pc(void) {
  uint32_t block = CALLER & (SLOTS - 4);
  uint32_t slot = block + cameFrom;
  cameFrom = block * 0x9e3779b1u >> 30;
  scotchCheckCounters.steps++;
  if (__builtin_expect(scotchCheckCounters.isListed[slot], 1)) return;
  scotchCheckCounters.isListed[slot] = 1;
  if (slot < reachedBytes && !reached[slot]) reached[slot] = 1;
  uint32_t at = __atomic_fetch_add(&scotchCheckCounters.edgeCount, 1, __ATOMIC_RELAXED);
  if (at < MOST_EDGES) scotchCheckCounters.edges[at] = slot;
}

#define COMPARISON(name, Given, Signed) \
  PROBE __sanitizer_cov_trace_##name(Given left, Given right) { \
    if (__builtin_expect(CALLER - scotchCheckCounters.firstWatched >= scotchCheckCounters.watchedSlots, 1)) return; \
    double gap = __builtin_fabs((double)(Signed)left - (double)(Signed)right); \
    if (!(gap < scotchCheckCounters.gap)) return; \
    scotchCheckCounters.gap = gap; \
    scotchCheckCounters.sides[0] = (Signed)left, scotchCheckCounters.sides[1] = (Signed)right; \
  }
#define COMPARISONS(bytes, bits) \
  COMPARISON(cmp##bytes, uint##bits##_t, int##bits##_t) COMPARISON(const_cmp##bytes, uint##bits##_t, int##bits##_t)

COMPARISONS(1, 8)
COMPARISONS(2, 16)
COMPARISONS(4, 32)
COMPARISONS(8, 64)
COMPARISON(cmpf, float, float)
COMPARISON(cmpd, double, double)

PROBE __sanitizer_cov_trace_switch(uint64_t value, uint64_t *cases) { (void)value, (void)cases; }
