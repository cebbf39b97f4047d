/* SCOTCH_dgraphScatter crashes on the rank that is not the root, and so passes NULL. Run it with mpirun -n 2. */
#include <stdint.h>
#include <stdio.h>
#include <mpi.h>
#include <ptscotch.h>

int main(void) {
  SCOTCH_Num starts[] = {0, 0}, arcs[] = {0};
  SCOTCH_Graph whole;
  SCOTCH_Dgraph graph;
  int threads, rank;

  MPI_Init_thread(NULL, NULL, MPI_THREAD_MULTIPLE, &threads);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  SCOTCH_graphInit(&whole);
  if (SCOTCH_graphBuild(&whole, 0, 1, starts, NULL, NULL, NULL, 0, arcs, NULL) || SCOTCH_graphCheck(&whole)) return 77;
  SCOTCH_dgraphInit(&graph, MPI_COMM_WORLD);
  int failed = SCOTCH_dgraphScatter(&graph, rank == 0 ? &whole : NULL) || SCOTCH_dgraphCheck(&graph);
  MPI_Finalize();
  return failed;
}
