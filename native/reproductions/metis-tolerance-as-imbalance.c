/* METIS 5's partitioners read a tolerance of 1.03 as 103%, and so leave a whole path in one of two parts. */
#include <stdint.h>
#include <stdio.h>
#include <scotch.h>

typedef SCOTCH_Num Num;
int METIS_PartGraphKway(Num *, Num *, Num *, Num *, Num *, Num *, Num *, Num *, double *, double *, Num *, Num *, Num *);

enum { VERTICES = 100 };

int main(void) {
  Num vertices = VERTICES, constraints = 1, partCount = 2, cut, arcCount = 0, inFirst = 0;
  Num starts[VERTICES + 1], arcs[2 * VERTICES], parts[VERTICES];
  double tolerance = 1.03;

  for (int vertex = 0; vertex < VERTICES; vertex++) {
    starts[vertex] = arcCount;
    if (vertex > 0) arcs[arcCount++] = vertex - 1;
    if (vertex < VERTICES - 1) arcs[arcCount++] = vertex + 1;
  }
  starts[VERTICES] = arcCount;
  if (METIS_PartGraphKway(&vertices, &constraints, starts, arcs, NULL, NULL, NULL, &partCount, NULL, &tolerance, NULL,
                          &cut, parts) != 1)
    return 77;
  for (int vertex = 0; vertex < VERTICES; vertex++) inFirst += parts[vertex] == 0;
  return inFirst < 40 || inFirst > 60;
}
