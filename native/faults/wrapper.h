/*
 * Shared by the planted faults. A fault is a small library that defines a few Scotch routines and links to a real,
 * unsuffixed build for the rest. REAL(graphColor) is the routine that it hides.
 */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#include <scotch.h>

#define REAL(name) ((__typeof__(&SCOTCH_##name))dlsym(RTLD_NEXT, "SCOTCH_" #name))

typedef struct {
  SCOTCH_Num base, vertices, arcCount;
  SCOTCH_Num *starts, *ends, *vertexLoads, *labels, *arcs, *arcLoads;
} GraphView;

static inline GraphView view(const SCOTCH_Graph *graph) {
  GraphView v;
  SCOTCH_graphData(graph, &v.base, &v.vertices, &v.starts, &v.ends, &v.vertexLoads, &v.labels, &v.arcCount, &v.arcs,
                   &v.arcLoads);
  return v;
}
