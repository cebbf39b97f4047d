/* SCOTCH_stratDgraphMap knows none of the variables that the manual gives its conditions. Run it with mpirun -n 1. */
#include <stdint.h>
#include <stdio.h>
#include <mpi.h>
#include <ptscotch.h>

int main(void) {
  SCOTCH_Strat plain, conditional;
  int threads;

  MPI_Init_thread(NULL, NULL, MPI_THREAD_MULTIPLE, &threads);
  SCOTCH_stratInit(&plain);
  SCOTCH_stratInit(&conditional);
  if (SCOTCH_stratDgraphMap(&plain, "r{sep=q{strat=h},seq=r{sep=h}}")) return 77;
  int failed = SCOTCH_stratDgraphMap(&conditional, "/vert>0?r{sep=q{strat=h},seq=r{sep=h}};");
  MPI_Finalize();
  return failed;
}
