/* SCOTCH_dgraphBand takes the labels of a graph for the numbers of its vertices. Run it with mpirun -n 1. */
#include <stdint.h>
#include <stdio.h>
#include <mpi.h>
#include <ptscotch.h>

int main(void) {
  SCOTCH_Num starts[] = {0, 0}, arcs[1], labels[] = {1 << 30}, seeds[] = {0}, *kept;
  SCOTCH_Dgraph graph, band;
  int level, rank;

  MPI_Init_thread(NULL, NULL, MPI_THREAD_MULTIPLE, &level);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  SCOTCH_dgraphInit(&graph, MPI_COMM_WORLD);
  SCOTCH_dgraphInit(&band, MPI_COMM_WORLD);
  if (SCOTCH_dgraphBuild(&graph, 0, 1, 1, starts, NULL, NULL, labels, 0, 0, arcs, NULL, NULL)) return 77;
  if (SCOTCH_dgraphBand(&graph, 1, seeds, 1, &band)) return 1;
  SCOTCH_dgraphData(&band, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, &kept, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
  int wrong = kept[0] != labels[0];
  MPI_Finalize();
  return wrong;
}
