/* ParMETIS_V3_PartKway fails on shares of 3 and 2 fifteenths, which it turns into integers too large. Run it with mpirun -n 1. */
#include <stdint.h>
#include <stdio.h>
#include <unistd.h>
#include <mpi.h>
#include <ptscotch.h>

int ParMETIS_V3_PartKway(const void *, void *, void *, void *, void *, const void *, const void *, const void *, const void *,
                         const float *, const float *, const void *, void *, void *, MPI_Comm *);

int main(void) {
  SCOTCH_Num firsts[] = {0, 1}, starts[] = {0, 0}, arcs[1], zero[3] = {0}, one = 1, six = 6, cut, part = -1;
  float shares[6], tolerance = 1.05f;
  MPI_Comm world = MPI_COMM_WORLD;
  int level, rank;

  MPI_Init_thread(NULL, NULL, MPI_THREAD_MULTIPLE, &level);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  for (int at = 0; at < 6; at++) shares[at] = (at % 2 ? 2 : 3) / 15.0;
  alarm(10);
  ParMETIS_V3_PartKway(firsts, starts, arcs, NULL, NULL, zero, zero, &one, &six, shares, &tolerance, zero, &cut, &part, &world);
  MPI_Finalize();
  return part < 0 || part > 5;
}
