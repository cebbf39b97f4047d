/* With labels, SCOTCH_dgraphBuild reads the arcs as labels, though the manual says indices. Run it with mpirun -n 1. */
#include <stdint.h>
#include <stdio.h>
#include <mpi.h>
#include <ptscotch.h>

int main(void) {
  SCOTCH_Num starts[] = {0, 1, 2}, arcs[] = {1, 0}, labels[] = {1, 2};
  SCOTCH_Dgraph graph;
  int level, rank;

  MPI_Init_thread(NULL, NULL, MPI_THREAD_MULTIPLE, &level);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  SCOTCH_dgraphInit(&graph, MPI_COMM_WORLD);
  if (SCOTCH_dgraphBuild(&graph, 0, 2, 2, starts, NULL, NULL, labels, 2, 2, arcs, NULL, NULL)) return 1;
  MPI_Finalize();
  return arcs[0] != 1 || arcs[1] != 0;
}
