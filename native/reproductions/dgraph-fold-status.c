/* After a fold, SCOTCH_dgraphCoarsen returns 2, the manual's code for an error, on rank 1. Run it with mpirun -n 2. */
#include <stdint.h>
#include <stdio.h>
#include <mpi.h>
#include <ptscotch.h>

int main(void) {
  SCOTCH_Num starts[] = {0, 1}, arcs[2][1] = {{1}, {0}}, multinodes[4];
  SCOTCH_Dgraph graph, coarse;
  int threads, rank;

  MPI_Init_thread(NULL, NULL, MPI_THREAD_MULTIPLE, &threads);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  SCOTCH_dgraphInit(&graph, MPI_COMM_WORLD);
  SCOTCH_dgraphInit(&coarse, MPI_COMM_WORLD);
  if (SCOTCH_dgraphBuild(&graph, 0, 1, 1, starts, NULL, NULL, NULL, 1, 1, arcs[rank], NULL, NULL)) return 77;
  if (SCOTCH_dgraphCheck(&graph)) return 77;
  int status = SCOTCH_dgraphCoarsen(&graph, 0, 1.0, SCOTCH_COARSENFOLD, &coarse, multinodes);
  MPI_Finalize();
  return status != 0;
}
