/* Faults behind six to ten nested conditions. Each condition was drawn at random, and holds of one random graph for its
   fault, so every fault can be reached. A fault only leaves a file, so that all searches are timed alike. */
#include <fcntl.h>
#include <unistd.h>

static void meet(int fault) {
  static char isMet[16];
  char path[4096];
  if (isMet[fault]) return;
  isMet[fault] = 1;
  snprintf(path, sizeof path, "%s/%d", getenv("FAULTS_MET"), fault);
  close(open(path, O_CREAT | O_EXCL | O_WRONLY, 0600));
}

static Gnum degree(const Graph *graph, Gnum vertex) {
  return graph->vendtax[graph->baseval + vertex] - graph->verttax[graph->baseval + vertex];
}

static Gnum load(const Graph *graph, Gnum vertex) { return graph->velotax ? graph->velotax[graph->baseval + vertex] : 1; }

static Gnum largestDegree(const Graph *graph) { return graph->degrmax; }

static Gnum ofDegree(const Graph *graph, Gnum wanted) {
  Gnum count = 0;
  for (Gnum vertex = 0; vertex < graph->vertnbr; vertex++) count += degree(graph, vertex) == wanted;
  return count;
}

void faultsOfPart(const Graph *graph) {
  const Gnum vertices = graph->vertnbr, edges = graph->edgenbr / 2;
  meet(0);
  if (vertices > 16)
    if (degree(graph, 5) == 3)
      if (degree(graph, vertices - 1) == 3)
        if (graph->baseval == 1)
          if (edges % 5 == 0)
            if (largestDegree(graph) == 6) meet(1);
  if (vertices > 7)
    if (graph->edlotax != NULL)
      if (degree(graph, vertices - 1) == 4)
        if (vertices < 15)
          if (degree(graph, 1) == 4)
            if (ofDegree(graph, 3) >= 1)
              if (largestDegree(graph) == 4) meet(2);
  if (vertices > 33)
    if (degree(graph, 0) == 1)
      if (ofDegree(graph, 0) == 10)
        if (largestDegree(graph) == 5)
          if (degree(graph, vertices - 1) == 0)
            if (edges <= vertices)
              if (graph->edlotax == NULL)
                if (ofDegree(graph, 3) >= 5) meet(3);
  if (vertices > 7)
    if (load(graph, 0) > load(graph, vertices - 1))
      if (ofDegree(graph, 1) == 6)
        if (ofDegree(graph, 0) == 0)
          if (graph->edlotax != NULL)
            if (load(graph, 3) == 4)
              if (vertices % 4 == 3)
                if (ofDegree(graph, 3) >= 1)
                  if (graph->baseval == 0) meet(4);
  if (vertices > 33)
    if (ofDegree(graph, 0) == 4)
      if (load(graph, 0) <= load(graph, vertices - 1))
        if (largestDegree(graph) == 4)
          if (vertices % 3 == 2)
            if (graph->velosum % 7 == 6)
              if (degree(graph, 4) == 2)
                if (degree(graph, vertices - 1) == 1)
                  if (graph->edlotax == NULL)
                    if (edges % 4 == 3) meet(5);
}

void faultsOfOrder(const Graph *graph) {
  const Gnum vertices = graph->vertnbr, edges = graph->edgenbr / 2;
  meet(0);
  if (vertices > 32)
    if (edges % 7 == 1)
      if (largestDegree(graph) == 13)
        if (ofDegree(graph, 1) == 1)
          if (degree(graph, vertices - 1) == 5)
            if (vertices % 7 == 1) meet(6);
  if (vertices > 14)
    if (edges > vertices)
      if (edges % 3 == 0)
        if (load(graph, 5) == 11)
          if (load(graph, 0) <= load(graph, vertices - 1))
            if (vertices < 22)
              if (ofDegree(graph, 3) >= 2) meet(7);
  if (vertices > 10)
    if (ofDegree(graph, 3) >= 1)
      if (ofDegree(graph, 1) == 3)
        if (degree(graph, vertices - 1) == 1)
          if (edges > vertices)
            if (degree(graph, 1) == 2)
              if (graph->edlotax == NULL)
                if (vertices % 4 == 2) meet(8);
  if (vertices > 13)
    if (ofDegree(graph, 3) >= 2)
      if (edges > vertices)
        if (degree(graph, 1) == 4)
          if (ofDegree(graph, 0) == 0)
            if (graph->baseval == 1)
              if (graph->edlotax != NULL)
                if (degree(graph, vertices - 1) == 9)
                  if (load(graph, 4) == 14) meet(9);
  if (vertices > 8)
    if (degree(graph, vertices - 1) == 4)
      if (graph->baseval == 0)
        if (edges % 5 == 0)
          if (degree(graph, 3) == 3)
            if (vertices < 24)
              if (largestDegree(graph) == 5)
                if (vertices % 3 == 2)
                  if (load(graph, 1) == 18)
                    if (load(graph, 0) > load(graph, vertices - 1)) meet(10);
}
