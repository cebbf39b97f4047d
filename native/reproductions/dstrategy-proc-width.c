/*
 * With 64-bit integers, the variable proc of a parallel strategy also reads the rank that follows it in memory. The
 * ranks then take different branches and wait for each other. Run it with mpirun -n 2.
 */
#include <stdint.h>
#include <stdio.h>
#include <unistd.h>
#include <mpi.h>
#include <ptscotch.h>

int main(void) {
  SCOTCH_Num starts[] = {0, 0}, arcs[] = {0};
  SCOTCH_Dgraph graph;
  SCOTCH_Dordering ordering;
  SCOTCH_Strat strategy;
  int threads;

  MPI_Init_thread(NULL, NULL, MPI_THREAD_MULTIPLE, &threads);
  SCOTCH_dgraphInit(&graph, MPI_COMM_WORLD);
  if (SCOTCH_dgraphBuild(&graph, 0, 1, 1, starts, NULL, NULL, NULL, 0, 0, arcs, NULL, NULL)) return 77;
  if (SCOTCH_dgraphCheck(&graph) || SCOTCH_dgraphOrderInit(&graph, &ordering)) return 77;
  SCOTCH_stratInit(&strategy);
  if (SCOTCH_stratDgraphOrder(&strategy, "/proc=2?q{strat=s}:s;")) return 77;
  alarm(5);
  int failed = SCOTCH_dgraphOrderCompute(&graph, &ordering, &strategy);
  MPI_Barrier(MPI_COMM_WORLD);
  alarm(0);
  MPI_Finalize();
  return failed;
}
