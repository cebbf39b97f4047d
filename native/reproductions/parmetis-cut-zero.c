/* ParMETIS_V3_PartKway reports a cut of 0, whatever the cut is. Run it with mpirun -n 1. */
#include <stdint.h>
#include <stdio.h>
#include <mpi.h>
#include <ptscotch.h>

int ParMETIS_V3_PartKway(const void *, void *, void *, void *, void *, const void *, const void *, const void *, const void *,
                         const float *, const float *, const void *, void *, void *, MPI_Comm *);

int main(void) {
  SCOTCH_Num firsts[] = {0, 2}, starts[] = {0, 1, 2}, arcs[] = {1, 0}, zero[3] = {0}, one = 1, two = 2, cut, parts[2];
  float shares[] = {0.5f, 0.5f}, tolerance = 1.05f;
  MPI_Comm world = MPI_COMM_WORLD;
  int level, rank;

  MPI_Init_thread(NULL, NULL, MPI_THREAD_MULTIPLE, &level);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  ParMETIS_V3_PartKway(firsts, starts, arcs, NULL, NULL, zero, zero, &one, &two, shares, &tolerance, zero, &cut, parts, &world);
  MPI_Finalize();
  return parts[0] == parts[1] ? 77 : cut != 1;
}
