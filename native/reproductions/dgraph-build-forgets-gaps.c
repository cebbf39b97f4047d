/* SCOTCH_dgraphBuild does not note an array of ends, so SCOTCH_dgraphCheck refuses the graph. Run it with mpirun -n 1. */
#include <stdint.h>
#include <stdio.h>
#include <mpi.h>
#include <ptscotch.h>

int main(void) {
  /* Only the first cells belong to the graph. */
  SCOTCH_Num starts[] = {0, 77}, ends[] = {0, 77}, arcs[1];
  SCOTCH_Dgraph graph;
  int level, rank;

  MPI_Init_thread(NULL, NULL, MPI_THREAD_MULTIPLE, &level);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  SCOTCH_dgraphInit(&graph, MPI_COMM_WORLD);
  if (SCOTCH_dgraphBuild(&graph, 0, 1, 1, starts, ends, NULL, NULL, 0, 0, arcs, NULL, NULL)) return 77;
  int status = SCOTCH_dgraphCheck(&graph);
  MPI_Finalize();
  return status;
}
