/* With 64-bit integers, SCOTCH_dgraphOrderCompute never returns for one isolated vertex on each rank, in base 1.
   Run it with mpirun -n 3. */
#include <stdint.h>
#include <stdio.h>
#include <unistd.h>
#include <mpi.h>
#include <ptscotch.h>

int main(void) {
  SCOTCH_Num starts[] = {1, 1}, arcs[] = {0};
  SCOTCH_Dgraph graph;
  SCOTCH_Dordering ordering;
  SCOTCH_Strat strategy;
  int threads;

  MPI_Init_thread(NULL, NULL, MPI_THREAD_MULTIPLE, &threads);
  SCOTCH_dgraphInit(&graph, MPI_COMM_WORLD);
  if (SCOTCH_dgraphBuild(&graph, 1, 1, 1, starts, NULL, NULL, NULL, 0, 0, arcs, NULL, NULL)) return 77;
  if (SCOTCH_dgraphCheck(&graph) || SCOTCH_dgraphOrderInit(&graph, &ordering)) return 77;
  SCOTCH_stratInit(&strategy);
  alarm(3);
  int failed = SCOTCH_dgraphOrderCompute(&graph, &ordering, &strategy);
  MPI_Barrier(MPI_COMM_WORLD);
  alarm(0);
  MPI_Finalize();
  return failed;
}
