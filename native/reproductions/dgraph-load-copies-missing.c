/* SCOTCH_dgraphLoad refuses a copy of the graph file on each rank, which the manual allows. Run it with mpirun -n 2. */
#include <stdint.h>
#include <stdio.h>
#include <mpi.h>
#include <ptscotch.h>

int main(void) {
  SCOTCH_Dgraph graph;
  int level, rank;

  MPI_Init_thread(NULL, NULL, MPI_THREAD_MULTIPLE, &level);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  FILE *file = tmpfile();
  if (file) fputs("0 2 2 0 000 1 1 1 0\n", file), rewind(file);
  SCOTCH_dgraphInit(&graph, MPI_COMM_WORLD);
  int status = SCOTCH_dgraphLoad(&graph, file, -1, 0);
  MPI_Finalize();
  return status;
}
