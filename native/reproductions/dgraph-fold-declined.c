/* SCOTCH_dgraphCoarsen crashes when it is to fold, and the ratio is not met. Run it with mpirun -n 2. */
#include <stdint.h>
#include <stdio.h>
#include <mpi.h>
#include <ptscotch.h>

int main(void) {
  SCOTCH_Num starts[] = {0, 0}, arcs[] = {0}, multinodes[4];
  SCOTCH_Dgraph graph, coarse;
  int threads;

  MPI_Init_thread(NULL, NULL, MPI_THREAD_MULTIPLE, &threads);
  SCOTCH_dgraphInit(&graph, MPI_COMM_WORLD);
  SCOTCH_dgraphInit(&coarse, MPI_COMM_WORLD);
  if (SCOTCH_dgraphBuild(&graph, 0, 1, 1, starts, NULL, NULL, NULL, 0, 0, arcs, NULL, NULL)) return 77;
  if (SCOTCH_dgraphCheck(&graph)) return 77;
  int status = SCOTCH_dgraphCoarsen(&graph, 0, 0.8, SCOTCH_COARSENFOLD | SCOTCH_COARSENNOMERGE, &coarse, multinodes);
  MPI_Finalize();
  return status != 1;
}
