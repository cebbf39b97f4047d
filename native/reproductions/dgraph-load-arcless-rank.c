/* SCOTCH_dgraphLoad refuses a file with edge loads if a rank gets no arc. Run it with mpirun -n 2. */
#include <stdint.h>
#include <stdio.h>
#include <mpi.h>
#include <ptscotch.h>

int main(void) {
  SCOTCH_Dgraph graph;
  int level, rank;

  MPI_Init_thread(NULL, NULL, MPI_THREAD_MULTIPLE, &level);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  FILE *file = rank ? NULL : tmpfile();
  /* An edge, and a third vertex that goes to the second rank. */
  if (file) fputs("0 3 2 0 010 1 7 1 1 7 0 0\n", file), rewind(file);
  SCOTCH_dgraphInit(&graph, MPI_COMM_WORLD);
  int status = SCOTCH_dgraphLoad(&graph, file, -1, 0);
  MPI_Finalize();
  return status;
}
