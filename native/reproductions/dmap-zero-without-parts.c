/* The parallel method z makes no array of parts, and SCOTCH_dgraphPart then reads it. Run it with mpirun -n 2. */
#include <stdint.h>
#include <stdio.h>
#include <mpi.h>
#include <ptscotch.h>

int main(void) {
  SCOTCH_Num starts[] = {1, 1}, arcs[] = {0}, parts[] = {-9};
  SCOTCH_Dgraph graph;
  SCOTCH_Strat strategy;
  int threads;

  MPI_Init_thread(NULL, NULL, MPI_THREAD_MULTIPLE, &threads);
  SCOTCH_dgraphInit(&graph, MPI_COMM_WORLD);
  if (SCOTCH_dgraphBuild(&graph, 1, 1, 1, starts, NULL, NULL, NULL, 0, 0, arcs, NULL, NULL)) return 77;
  SCOTCH_stratInit(&strategy);
  if (SCOTCH_dgraphCheck(&graph) || SCOTCH_stratDgraphMap(&strategy, "r{sep=z,seq=r{sep=h}}")) return 77;
  int failed = SCOTCH_dgraphPart(&graph, 2, &strategy, parts);
  MPI_Finalize();
  return failed || parts[0] < 0 || parts[0] > 1;
}
