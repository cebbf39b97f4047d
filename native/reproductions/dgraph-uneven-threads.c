/* SCOTCH_dgraphCoarsen fails or hangs when one rank has two threads and the other one. Run it with mpirun -n 2. */
#include <stdint.h>
#include <stdio.h>
#include <unistd.h>
#include <mpi.h>
#include <ptscotch.h>

int main(void) {
  SCOTCH_Num starts[] = {0, 1}, arcs[1], multinodes[4];
  SCOTCH_Dgraph graph, container, coarse;
  SCOTCH_Context context;
  int level, rank;

  MPI_Init_thread(NULL, NULL, MPI_THREAD_MULTIPLE, &level);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  arcs[0] = 1 - rank;
  SCOTCH_dgraphInit(&graph, MPI_COMM_WORLD);
  SCOTCH_dgraphInit(&container, MPI_COMM_WORLD);
  if (SCOTCH_dgraphBuild(&graph, 0, 1, 1, starts, NULL, NULL, NULL, 1, 1, arcs, NULL, NULL)) return 77;
  SCOTCH_contextInit(&context);
  if (SCOTCH_contextThreadSpawn(&context, 1 + rank, NULL)) return 77;
  if (SCOTCH_contextBindDgraph(&context, &graph, &container)) return 77;
  alarm(10);
  /* It takes a matching that joins vertices of two ranks, and matchings are random. */
  for (int attempt = 0; attempt < 20; attempt++) {
    SCOTCH_dgraphInit(&coarse, MPI_COMM_WORLD);
    if (SCOTCH_dgraphCoarsen(&container, 0, 1.0, SCOTCH_COARSENFOLDDUP, &coarse, multinodes)) return 1;
    if (SCOTCH_dgraphCheck(&coarse)) return 1;
    SCOTCH_dgraphExit(&coarse);
  }
  MPI_Finalize();
  return 0;
}
