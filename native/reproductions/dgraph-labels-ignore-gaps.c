/* SCOTCH_dgraphBuild translates labels in the first cells of a gapped array of arcs alone. Run it with mpirun -n 1. */
#include <stdint.h>
#include <stdio.h>
#include <mpi.h>
#include <ptscotch.h>

int main(void) {
  SCOTCH_Num starts[] = {0, 2, 77}, ends[] = {1, 3}, labels[] = {5, 7}, arcs[] = {7, -1, 5};
  SCOTCH_Dgraph graph;
  int level, rank;

  MPI_Init_thread(NULL, NULL, MPI_THREAD_MULTIPLE, &level);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  SCOTCH_dgraphInit(&graph, MPI_COMM_WORLD);
  if (SCOTCH_dgraphBuild(&graph, 0, 2, 2, starts, ends, NULL, labels, 2, 3, arcs, NULL, NULL)) return 1;
  MPI_Finalize();
  return arcs[0] == 1 && arcs[2] != 0;
}
