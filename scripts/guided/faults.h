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
  if (vertices > 10)
    if (ofDegree(graph, 3) >= 1)
      if (vertices < 24)
        if (vertices % 5 == 1)
          if (largestDegree(graph) == 5)
            if (ofDegree(graph, 1) == 2) meet(1);
  if (vertices > 20)
    if (edges > vertices)
      if (ofDegree(graph, 0) == 1)
        if (largestDegree(graph) == 6)
          if (vertices < 33)
            if (load(graph, 5) == 12)
              if (degree(graph, 3) == 2) meet(2);
  if (vertices > 25)
    if (vertices % 4 == 3)
      if (degree(graph, 5) == 3)
        if (ofDegree(graph, 0) == 2)
          if (vertices < 36)
            if (graph->velosum % 7 == 5)
              if (edges % 3 == 2)
                if (largestDegree(graph) == 7) meet(3);
  if (vertices > 28)
    if (ofDegree(graph, 3) >= 4)
      if (edges % 5 == 4)
        if (graph->baseval == 1)
          if (load(graph, 0) <= load(graph, vertices - 1))
            if (vertices % 5 == 3)
              if (ofDegree(graph, 0) == 8)
                if (ofDegree(graph, 1) == 9)
                  if (degree(graph, vertices - 1) == 1) meet(4);
  if (vertices > 36)
    if (edges > vertices)
      if (load(graph, 0) > load(graph, vertices - 1))
        if (edges % 5 == 2)
          if (vertices < 43)
            if (largestDegree(graph) == 6)
              if (ofDegree(graph, 1) == 9)
                if (graph->edlotax == NULL)
                  if (graph->velosum % 7 == 1)
                    if (load(graph, 0) == 17) meet(5);
}

void faultsOfOrder(const Graph *graph) {
  const Gnum vertices = graph->vertnbr, edges = graph->edgenbr / 2;
  meet(0);
  if (vertices > 33)
    if (vertices < 49)
      if (graph->velosum % 3 == 0)
        if (degree(graph, 1) == 6)
          if (graph->baseval == 0)
            if (edges % 3 == 2) meet(6);
  if (vertices > 32)
    if (vertices % 7 == 2)
      if (largestDegree(graph) == 7)
        if (load(graph, 0) > load(graph, vertices - 1))
          if (ofDegree(graph, 0) == 5)
            if (degree(graph, 0) == 3)
              if (graph->edlotax != NULL) meet(7);
  if (vertices > 10)
    if (graph->baseval == 0)
      if (graph->velosum % 5 == 3)
        if (load(graph, 1) == 13)
          if (graph->edlotax != NULL)
            if (edges > vertices)
              if (degree(graph, vertices - 1) == 3)
                if (vertices % 7 == 2) meet(8);
  if (vertices > 38)
    if (load(graph, 0) == 17)
      if (degree(graph, vertices - 1) == 4)
        if (largestDegree(graph) == 9)
          if (ofDegree(graph, 3) >= 9)
            if (graph->velosum % 7 == 2)
              if (degree(graph, 2) == 1)
                if (graph->edlotax != NULL)
                  if (load(graph, 0) > load(graph, vertices - 1)) meet(9);
  if (vertices > 39)
    if (edges % 5 == 4)
      if (degree(graph, 2) == 2)
        if (graph->baseval == 1)
          if (largestDegree(graph) == 6)
            if (load(graph, 0) <= load(graph, vertices - 1))
              if (vertices < 49)
                if (ofDegree(graph, 3) >= 1)
                  if (ofDegree(graph, 0) == 8)
                    if (edges <= vertices) meet(10);
}
