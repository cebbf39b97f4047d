/* Inputs and checks for the proofs and the baseline. They run once and exit, so nothing is freed. */
#pragma once
#include "wrapper.h"

#define UNWRITTEN (-77)

/* A step that has to work before anything can be shown. */
#define MUST(call) ((call) == 0 ? (void)0 : exit(77))

/* Whether an edge joins two vertices, the lower first. */
typedef int Joins(Num low, Num high);

static inline int none(Num low, Num high) { return 0; }
static inline int path(Num low, Num high) { return high == low + 1; }
static inline int star(Num low, Num high) { return low == 0; }

typedef struct {
  Joins *joins;
  Num vertices, base;
  /* Of every vertex and every edge. 0 means no array. */
  Num vertexLoad, edgeLoad;
  /* Labels count down to this. 0 means none. */
  Num lastLabel;
  int gapped;
} Sample;

/* With one spare cell, in which an overrun shows. */
static inline Num *filled(Num count, Num value) {
  Num *array = malloc((count + 1) * sizeof(Num));
  for (Num at = 0; at <= count; at++) array[at] = value;
  return array;
}

static inline Num *cells(Num count) { return filled(count, UNWRITTEN); }

static inline SCOTCH_Graph *newGraph(void) {
  SCOTCH_Graph *graph = SCOTCH_graphAlloc();
  MUST(SCOTCH_graphInit(graph));
  return graph;
}

#define GRAPH(...) graphOf((Sample){__VA_ARGS__})

static inline SCOTCH_Graph *graphOf(Sample s) {
  Num *starts = cells(s.vertices), *ends = cells(s.vertices), *labels = cells(s.vertices);
  Num *arcs = cells(s.vertices * s.vertices), used = 0, arcCount = 0;
  for (Num from = 0; from < s.vertices; from++) {
    starts[from] = used + s.base;
    for (Num to = 0; to < s.vertices; to++)
      if (from != to && (from < to ? s.joins(from, to) : s.joins(to, from))) arcs[used++] = to + s.base, arcCount++;
    ends[from] = used + s.base;
    labels[from] = s.lastLabel + s.vertices - 1 - from;
    used += s.gapped;
  }
  starts[s.vertices] = used + s.base;
  SCOTCH_Graph *graph = newGraph();
  MUST(SCOTCH_graphBuild(graph, s.base, s.vertices, starts, s.gapped ? ends : NULL,
                         s.vertexLoad ? filled(s.vertices, s.vertexLoad) : NULL, s.lastLabel ? labels : NULL, arcCount,
                         arcs, s.edgeLoad ? filled(used, s.edgeLoad) : NULL));
  MUST(SCOTCH_graphCheck(graph));
  return graph;
}

/* Two elements of `size` nodes each, which share `shared` of them. Nodes are numbered first. */
static inline SCOTCH_Mesh *twoElements(Num size, Num shared, Num base, Num *nodeLoads) {
  Num nodes = 2 * size - shared, *starts = cells(nodes + 2), *arcs = cells(4 * size), used = 0;
  for (Num node = 0; node < nodes; node++) {
    starts[node] = used + base;
    if (node < size) arcs[used++] = base + nodes;
    if (node >= size - shared) arcs[used++] = base + nodes + 1;
  }
  for (Num element = 0; element < 2; element++) {
    starts[nodes + element] = used + base;
    for (Num at = 0; at < size; at++) arcs[used++] = base + element * (size - shared) + at;
  }
  starts[nodes + 2] = used + base;
  SCOTCH_Mesh *mesh = SCOTCH_meshAlloc();
  MUST(SCOTCH_meshInit(mesh));
  MUST(SCOTCH_meshBuild(mesh, base + nodes, base, 2, nodes, starts, NULL, NULL, nodeLoads, NULL, used, arcs));
  MUST(SCOTCH_meshCheck(mesh));
  return mesh;
}

static inline SCOTCH_Strat *newStrategy(void) {
  SCOTCH_Strat *strategy = SCOTCH_stratAlloc();
  MUST(SCOTCH_stratInit(strategy));
  return strategy;
}

static inline SCOTCH_Arch *newArch(void) {
  SCOTCH_Arch *arch = SCOTCH_archAlloc();
  MUST(SCOTCH_archInit(arch));
  return arch;
}

static inline SCOTCH_Context *newContext(void) {
  SCOTCH_Context *context = SCOTCH_contextAlloc();
  MUST(SCOTCH_contextInit(context));
  return context;
}

static inline FILE *fileOf(const char *text) { return fmemopen((void *)text, strlen(text), "r"); }

static inline void seed(Num value) {
  SCOTCH_randomSeed(value);
  SCOTCH_randomReset();
}

static inline int inRange(const Num *array, Num count, Num least, Num most) {
  for (Num at = 0; at < count; at++)
    if (array[at] < least || array[at] > most) return 0;
  return 1;
}

static inline int isPermutation(const Num *array, Num count, Num base) {
  if (!inRange(array, count, base, base + count - 1)) return 0;
  Num *seen = filled(count, 0);
  for (Num at = 0; at < count; at++)
    if (seen[array[at] - base]++) return 0;
  return 1;
}

static inline int areEqual(const Num *one, const Num *other, Num count) {
  return memcmp(one, other, count * sizeof(Num)) == 0;
}
