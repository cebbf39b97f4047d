/* Before it folds, SCOTCH_dgraphCoarsen writes all of a rank's multinodes to an array that is sized for after the fold.
   Run it with mpirun -n 4. */
#include <stdint.h>
#include <stdio.h>
#include <mpi.h>
#include <ptscotch.h>

/* The manual asks for room for the vertices divided by half of the ranks. This has one more. */
enum { VERTICES = 6, ROOM = VERTICES / 2 + 1 };

int main(void) {
  SCOTCH_Num starts[VERTICES + 1] = {0}, arcs[] = {0}, multinodes[2 * VERTICES];
  SCOTCH_Dgraph graph, coarse;
  int threads, rank;

  MPI_Init_thread(NULL, NULL, MPI_THREAD_MULTIPLE, &threads);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  SCOTCH_Num own = rank == 0 ? VERTICES : 0;
  SCOTCH_dgraphInit(&graph, MPI_COMM_WORLD);
  SCOTCH_dgraphInit(&coarse, MPI_COMM_WORLD);
  if (SCOTCH_dgraphBuild(&graph, 0, own, own, starts, NULL, NULL, NULL, 0, 0, arcs, NULL, NULL)) return 77;
  multinodes[2 * ROOM] = -9;
  if (SCOTCH_dgraphCoarsen(&graph, 0, 1.0, SCOTCH_COARSENFOLDDUP | SCOTCH_COARSENNOMERGE, &coarse, multinodes)) return 77;
  MPI_Finalize();
  return multinodes[2 * ROOM] != -9;
}
