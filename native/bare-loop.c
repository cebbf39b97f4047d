/*
 * The yardstick of `npm run figures:speed`: it makes the calls of a property's cases and checks nothing.
 * Usage: bare-loop part|order FILE. It prints the seconds that the calls took. FILE holds 32-bit integers.
 */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <scotch.h>

enum { MOST_VERTICES = 4096 };

static SCOTCH_Num outputs[5][MOST_VERTICES + 1];
static SCOTCH_Num *next;

/* An array is its length and its cells. A length of -1 is a null pointer. */
static SCOTCH_Num *array(void) {
  SCOTCH_Num length = *next++, *cells = next;
  if (length < 0) return NULL;
  next += length;
  return cells;
}

static int runCase(int isPart) {
  SCOTCH_Graph graph;
  SCOTCH_Strat strategy;
  SCOTCH_Num seed = next[0], base = next[1], vertices = next[2], arcCount = next[3];
  SCOTCH_Num flags = next[4], number = next[5];
  double imbalance = next[6] / 1e6;
  next += 7;
  SCOTCH_Num *starts = array(), *ends = array(), *vertexLoads = array(), *arcs = array(), *arcLoads = array();

  SCOTCH_randomSeed(seed);
  SCOTCH_randomReset();
  int status = vertices > MOST_VERTICES || SCOTCH_graphInit(&graph) || SCOTCH_stratInit(&strategy) ||
               SCOTCH_graphBuild(&graph, base, vertices, starts, ends, vertexLoads, NULL, arcCount, arcs, arcLoads);
  if (!status && flags >= 0)
    status = (isPart ? SCOTCH_stratGraphMapBuild : SCOTCH_stratGraphOrderBuild)(&strategy, flags, number, imbalance);
  if (status) return status;
  status = isPart ? SCOTCH_graphPart(&graph, number, &strategy, outputs[0])
                  : SCOTCH_graphOrder(&graph, &strategy, outputs[0], outputs[1], outputs[2], outputs[3], outputs[4]);
  SCOTCH_stratExit(&strategy);
  SCOTCH_graphExit(&graph);
  return status;
}

int main(int argc, char **argv) {
  FILE *file = argc == 3 && sizeof(SCOTCH_Num) == 4 ? fopen(argv[2], "rb") : NULL;
  if (!file || fseek(file, 0, SEEK_END)) return 2;
  size_t cells = (size_t)ftell(file) / sizeof(SCOTCH_Num);
  rewind(file);
  next = malloc(cells * sizeof(SCOTCH_Num));
  if (!next || fread(next, sizeof(SCOTCH_Num), cells, file) != cells) return 2;

  int isPart = strcmp(argv[1], "part") == 0;
  struct timespec from, to;
  clock_gettime(CLOCK_MONOTONIC, &from);
  for (SCOTCH_Num *end = next + cells; next < end;)
    if (runCase(isPart)) return 1;
  clock_gettime(CLOCK_MONOTONIC, &to);
  printf("%f\n", (double)(to.tv_sec - from.tv_sec) + (double)(to.tv_nsec - from.tv_nsec) / 1e9);
  return 0;
}
