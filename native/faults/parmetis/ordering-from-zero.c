/*
 * The ordering counts from 0, even for a caller who counts from 1.
 * Routines: ParMETIS_V3_NodeND
 * Symptom: wrong
 */
#include <mpi.h>

int ParMETIS_V3_NodeND(Num *firsts, Num *starts, Num *arcs, Num *base, Num *options, Num *ranks, Num *sizes, MPI_Comm *comm);

#ifndef PROOF
int ParMETIS_V3_NodeND(Num *firsts, Num *starts, Num *arcs, Num *base, Num *options, Num *ranks, Num *sizes,
                       MPI_Comm *comm) {
  int rank, status = NEXT(ParMETIS_V3_NodeND)(firsts, starts, arcs, base, options, ranks, sizes, comm);
  MPI_Comm_rank(*comm, &rank);
  for (Num at = 0; at < firsts[rank + 1] - firsts[rank]; at++) ranks[at] -= *base;
  return status;
}
#else
static int holds(void) {
  Num firsts[] = {1, 3}, starts[] = {1, 2, 3}, arcs[] = {2, 1}, base = 1, options[3] = {0}, ranks[2], sizes[2];
  MPI_Comm world = MPI_COMM_WORLD;
  int threading;
  MUST(MPI_Init_thread(NULL, NULL, MPI_THREAD_MULTIPLE, &threading));
  ParMETIS_V3_NodeND(firsts, starts, arcs, &base, options, ranks, sizes, &world);
  MUST(MPI_Finalize());
  return inRange(ranks, 2, 1, 2);
}
#endif
