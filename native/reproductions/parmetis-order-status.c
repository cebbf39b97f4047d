/* ParMETIS_V3_NodeND computes an ordering on three ranks, and returns METIS_ERROR. Run it with mpirun -n 3. */
#include <stdint.h>
#include <stdio.h>
#include <mpi.h>
#include <ptscotch.h>

int ParMETIS_V3_NodeND(const void *, void *, void *, const void *, const void *, void *, void *, MPI_Comm *);

int main(void) {
  SCOTCH_Num firsts[] = {0, 1, 2, 3}, starts[] = {0, 0}, arcs[1], zero[3] = {0}, order = -1, sizes[6];
  MPI_Comm world = MPI_COMM_WORLD;
  int level, rank;

  MPI_Init_thread(NULL, NULL, MPI_THREAD_MULTIPLE, &level);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  int status = ParMETIS_V3_NodeND(firsts, starts, arcs, zero, zero, &order, sizes, &world);
  MPI_Finalize();
  return order < 0 ? 77 : status != 1;
}
