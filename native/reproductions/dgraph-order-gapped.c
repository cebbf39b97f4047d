/* SCOTCH_dgraphOrderCompute fails on one vertex whose graph has an array of ends. Run it with mpirun -n 1. */
#include <stdint.h>
#include <stdio.h>
#include <mpi.h>
#include <ptscotch.h>

int main(void) {
  SCOTCH_Num starts[] = {0, 0, 0}, *ends = starts + 2, arcs[] = {0}, permutation[] = {-9};
  SCOTCH_Dgraph graph;
  SCOTCH_Dordering ordering;
  SCOTCH_Strat strategy;
  int threads;

  MPI_Init_thread(NULL, NULL, MPI_THREAD_MULTIPLE, &threads);
  SCOTCH_dgraphInit(&graph, MPI_COMM_WORLD);
  if (SCOTCH_dgraphBuild(&graph, 0, 1, 1, starts, ends, NULL, NULL, 0, 0, arcs, NULL, NULL)) return 77;
  if (SCOTCH_dgraphCheck(&graph) || SCOTCH_dgraphOrderInit(&graph, &ordering)) return 77;
  SCOTCH_stratInit(&strategy);
  int failed = SCOTCH_dgraphOrderCompute(&graph, &ordering, &strategy) || SCOTCH_dgraphOrderPerm(&graph, &ordering, permutation);
  MPI_Finalize();
  return failed || permutation[0] != 0;
}
