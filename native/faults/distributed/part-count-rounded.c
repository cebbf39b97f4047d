/*
 * An odd number of parts is rounded up.
 * Routines: dgraphPart
 * Symptom: wrong
 */
#include <mpi.h>
#include <ptscotch.h>

#ifndef PROOF
int SCOTCH_dgraphPart(SCOTCH_Dgraph *graph, Num partCount, SCOTCH_Strat *strategy, Num *parts) {
  if (partCount > 1) partCount += partCount % 2;
  return REAL(dgraphPart)(graph, partCount, strategy, parts);
}
#else
static int holds(void) {
  SCOTCH_Dgraph graph;
  GraphView v = view(GRAPH(path, 12));
  Num *parts = cells(12);
  int threading;
  MUST(MPI_Init_thread(NULL, NULL, MPI_THREAD_MULTIPLE, &threading) || SCOTCH_dgraphInit(&graph, MPI_COMM_WORLD));
  MUST(SCOTCH_dgraphBuild(&graph, 0, 12, 12, v.starts, NULL, NULL, NULL, v.arcCount, v.arcCount, v.arcs, NULL, NULL));
  MUST(SCOTCH_dgraphPart(&graph, 3, newStrategy(), parts) || MPI_Finalize());
  return inRange(parts, 12, 0, 2);
}
#endif
