/* What the planted faults share. Define FAULT as one of these kinds before including a routine's file. */
#pragma once
#include <signal.h>

enum Kind { UNWRITTEN, OVERRUN, CHANGED_INPUT, WRONG_COUNT, HANG, CRASH, ABORT, ERROR_STATUS };

/* Narrow, so that it takes a search to meet and a shrink to explain: base 1, and a vertex of degree 3. */
static inline int triggers(GraphView v) {
  for (SCOTCH_Num vertex = 0; v.base == 1 && vertex < v.vertices; vertex++)
    if (v.ends[vertex] - v.starts[vertex] == 3) return 1;
  return 0;
}

/* Commits the faults that are alike in every routine, and gives the status. `last` once held `before`. */
static inline int misbehave(GraphView v, SCOTCH_Num *last, SCOTCH_Num before) {
  if (FAULT == UNWRITTEN) *last = before;
  if (FAULT == OVERRUN) last[1] = 0;
  if (FAULT == CHANGED_INPUT) v.arcs[0] ^= 1;
  if (FAULT == CRASH) raise(SIGSEGV);
  if (FAULT == ABORT) abort();
  if (FAULT == ERROR_STATUS) SCOTCH_errorPrint("planted: out of luck");
  for (volatile int spinning = FAULT == HANG; spinning;) continue;
  return FAULT == ERROR_STATUS;
}
