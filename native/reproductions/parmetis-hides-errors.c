/* ParMETIS_V3_PartKway returns METIS_OK although it could not build the graph. Run it with mpirun -n 2. */
#include <stdint.h>
#include <stdio.h>
#include <mpi.h>
#include <ptscotch.h>

int ParMETIS_V3_PartKway(const void *, void *, void *, void *, void *, const void *, const void *, const void *, const void *,
                         const float *, const float *, const void *, void *, void *, MPI_Comm *);

int main(void) {
  SCOTCH_Num firsts[] = {0, 1, 1}, starts[] = {0, 0}, arcs[1], loads[] = {1}, zero[3] = {0}, one = 1, two = 2, cut, part = -1;
  float shares[] = {0.5f, 0.5f}, tolerance = 1.05f;
  MPI_Comm world = MPI_COMM_WORLD;
  int level, rank;

  MPI_Init_thread(NULL, NULL, MPI_THREAD_MULTIPLE, &level);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  /* The second rank has no vertex, and so no array of loads. */
  int status = ParMETIS_V3_PartKway(firsts, starts, arcs, rank ? NULL : loads, NULL, &two, zero, &one, &two, shares, &tolerance,
                                    zero, &cut, &part, &world);
  MPI_Finalize();
  return rank == 0 && status == 1 && part == -1;
}
