/* A plain libFuzzer harness for SCOTCH_graphPart and SCOTCH_graphOrder, in the suffixed 64-bit build. Any bytes are a
   valid graph of up to 399 vertices, with a base, loads and a flag-built strategy. It checks no result. */
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#include <scotch.h>

enum { MOST = 399 };
typedef SCOTCH_Num_64 Num;

static const uint8_t *next, *end;
static uint8_t loads[MOST][MOST];
static Num starts[MOST + 1], arcs[MOST * MOST], arcLoads[MOST * MOST], vertexLoads[MOST], out[4][MOST + 1];

static int byte(void) { return next < end ? *next++ : 0; }

/* One byte where that is enough, so that small graphs are short inputs. */
static int below(int limit) {
  int low = byte();
  return (limit > 256 ? low | byte() << 8 : low) % limit;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  static const double imbalances[] = {0.05, 0.2, 0.01, 0.5, 0.001, 0, 1};
  next = data, end = data + size;
  int mode = byte(), vertices = 1 + below(mode & 32 ? MOST : 64), parts = 1 + byte(), flags = below(1 << 16);
  int base = mode & 1, isOrdering = mode & 2, hasVertexLoads = mode & 4, hasEdgeLoads = mode & 8, isBuilt = mode & 16;
  double imbalance = imbalances[below(7)];
  for (int vertex = 0; vertex < vertices; vertex++) {
    vertexLoads[vertex] = hasVertexLoads ? 1 + byte() : 1;
    memset(loads[vertex], 0, vertices);
  }
  while (next < end) {
    int from = below(vertices), to = below(vertices), load = hasEdgeLoads ? 1 + below(255) : 1;
    if (from != to) loads[from][to] = loads[to][from] = load;
  }
  Num count = 0;
  for (int from = 0; from < vertices; from++) {
    starts[from] = base + count;
    for (int to = 0; to < vertices; to++)
      if (loads[from][to]) arcLoads[count] = loads[from][to], arcs[count++] = base + to;
  }
  starts[vertices] = base + count;

  SCOTCH_Graph_64 graph;
  SCOTCH_Strat_64 strategy;
  Num blocks;
  SCOTCH_randomReset_64();
  SCOTCH_graphInit_64(&graph);
  SCOTCH_graphBuild_64(&graph, base, vertices, starts, NULL, hasVertexLoads ? vertexLoads : NULL, NULL, count, arcs,
                       hasEdgeLoads ? arcLoads : NULL);
  SCOTCH_stratInit_64(&strategy);
  if (isOrdering) {
    if (isBuilt) SCOTCH_stratGraphOrderBuild_64(&strategy, (flags & 0x1f) | (flags & 0x1f00) << 4, parts % 7, imbalance);
    SCOTCH_graphOrder_64(&graph, &strategy, out[0], out[1], &blocks, out[2], out[3]);
  } else {
    if (isBuilt) SCOTCH_stratGraphMapBuild_64(&strategy, flags & 0x31f, parts, imbalance);
    SCOTCH_graphPart_64(&graph, parts, &strategy, out[0]);
  }
  SCOTCH_stratExit_64(&strategy);
  SCOTCH_graphExit_64(&graph);
  return 0;
}
