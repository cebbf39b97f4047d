/*
 * The baseline: the three classic properties, each on 100 random unweighted graphs of up to 20 vertices.
 * Usage: baseline SEED PROPERTY, where PROPERTY is 0, 1 or 2. It prints the number of each case that fails.
 */
#include "samples.h"

enum { CASES = 100, MOST_VERTICES = 20 };

static int current;
static char joined[MOST_VERTICES][MOST_VERTICES];

static int drawn(Num low, Num high) { return joined[low][high]; }

static int colors(SCOTCH_Graph *graph, GraphView v) {
  Num *color = cells(v.vertices), count;
  if (SCOTCH_graphColor(graph, color, &count, 0) != 0 || !inRange(color, v.vertices, 0, count - 1)) return 0;
  for (Num vertex = 0; vertex < v.vertices; vertex++)
    for (Num at = 0; at < degree(v, vertex); at++)
      if (color[vertex] == color[neighbour(v, vertex, at)]) return 0;
  return 1;
}

static int partitions(SCOTCH_Graph *graph, GraphView v) {
  Num *parts = cells(v.vertices), count = 1 + lrand48() % v.vertices;
  return SCOTCH_graphPart(graph, count, newStrategy(), parts) == 0 && inRange(parts, v.vertices, 0, count - 1);
}

static int orders(SCOTCH_Graph *graph, GraphView v) {
  Num *permutation = cells(v.vertices), *inverse = cells(v.vertices), count;
  if (SCOTCH_graphOrder(graph, newStrategy(), permutation, inverse, &count, cells(v.vertices), cells(v.vertices)) != 0)
    return 0;
  if (!isPermutation(permutation, v.vertices, 0)) return 0;
  for (Num vertex = 0; vertex < v.vertices; vertex++)
    if (inverse[permutation[vertex]] != vertex) return 0;
  return 1;
}

static void fail(void) { dprintf(STDOUT_FILENO, "%d\n", current); }

static void die(int number) {
  fail();
  _exit(0);
}

int main(int count, char **arguments) {
  int (*const properties[])(SCOTCH_Graph *, GraphView) = {colors, partitions, orders};
  const int deaths[] = {SIGSEGV, SIGABRT, SIGFPE, SIGALRM};
  for (int at = 0; at < 4; at++) signal(deaths[at], die);
  srand48(atol(arguments[1]));
  for (current = 1; current <= CASES; current++) {
    Num vertices = 1 + lrand48() % MOST_VERTICES;
    double density = drand48();
    for (Num high = 0; high < vertices; high++)
      for (Num low = 0; low < high; low++) joined[low][high] = drand48() < density;
    SCOTCH_Graph *graph = GRAPH(drawn, vertices);
    alarm(3);
    seed(lrand48());
    if (!properties[atoi(arguments[2])](graph, view(graph))) fail();
  }
  return 0;
}
