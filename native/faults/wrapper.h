/*
 * Shared by the planted faults. A fault is a small library that defines a few Scotch routines and links to a real,
 * unsuffixed build for the rest. REAL(graphColor) is the routine that it hides.
 */
#pragma once
#define _GNU_SOURCE
#include <dlfcn.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <scotch.h>

#define NEXT(symbol) ((__typeof__(&symbol))dlsym(RTLD_NEXT, #symbol))
#define REAL(name) NEXT(SCOTCH_##name)

typedef SCOTCH_Num Num;

typedef struct {
  Num base, vertices, arcCount;
  Num *starts, *ends, *vertexLoads, *labels, *arcs, *arcLoads;
} GraphView;

static inline GraphView view(const SCOTCH_Graph *graph) {
  GraphView v;
  SCOTCH_graphData(graph, &v.base, &v.vertices, &v.starts, &v.ends, &v.vertexLoads, &v.labels, &v.arcCount, &v.arcs,
                   &v.arcLoads);
  return v;
}

/* Here vertices count from 0, whatever the base. */
static inline Num degree(GraphView v, Num vertex) { return v.ends[vertex] - v.starts[vertex]; }

static inline Num neighbour(GraphView v, Num vertex, Num at) { return v.arcs[v.starts[vertex] - v.base + at] - v.base; }

static inline int hasDegree(GraphView v, Num wanted) {
  for (Num vertex = 0; vertex < v.vertices; vertex++)
    if (degree(v, vertex) == wanted) return 1;
  return 0;
}

static inline int isCompact(GraphView v) { return v.ends == v.starts + 1; }

/* Scotch's METIS 5 layer, whose header Debian does not ship. */
int METIS_PartGraphRecursive(Num *vertices, Num *constraints, Num *starts, Num *arcs, Num *vertexLoads, Num *sizes,
                             Num *arcLoads, Num *partCount, double *shares, double *tolerances, Num *options,
                             Num *objective, Num *parts);
int METIS_NodeND(Num *vertices, Num *starts, Num *arcs, Num *vertexLoads, Num *options, Num *inverse, Num *permutation);
