/* SCOTCH_dgraphOrderCompute deadlocks when one rank has two threads and the other one. Run it with mpirun -n 2. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#include <mpi.h>
#include <ptscotch.h>

int main(void) {
  SCOTCH_Num starts[] = {0, 0, 0}, arcs[1];
  SCOTCH_Dgraph graph;
  SCOTCH_Dordering ordering;
  SCOTCH_Strat strategy;
  int level, rank;

  MPI_Init_thread(NULL, NULL, MPI_THREAD_MULTIPLE, &level);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  setenv("SCOTCH_PTHREAD_NUMBER", rank ? "1" : "2", 1);
  SCOTCH_dgraphInit(&graph, MPI_COMM_WORLD);
  if (SCOTCH_dgraphBuild(&graph, 0, 2, 2, starts, NULL, NULL, NULL, 0, 0, arcs, NULL, NULL)) return 77;
  SCOTCH_stratInit(&strategy);
  if (SCOTCH_dgraphOrderInit(&graph, &ordering)) return 77;
  alarm(5);
  if (SCOTCH_dgraphOrderCompute(&graph, &ordering, &strategy)) return 1;
  return MPI_Finalize();
}
