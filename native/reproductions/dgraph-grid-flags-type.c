/* The flags of SCOTCH_dgraphBuildGrid3D are declared as an int, unlike every other set of flags.
   Run it with mpirun -n 1. */
#include <stdint.h>
#include <stdio.h>
#include <mpi.h>
#include <ptscotch.h>

typedef SCOTCH_Num Num;
typedef int Builder(SCOTCH_Dgraph *, Num, Num, Num, Num, Num, Num);

/* The two types differ only where SCOTCH_Num has 64 bits. */
int main(void) {
  MPI_Init(NULL, NULL);
  MPI_Finalize();
  return !__builtin_types_compatible_p(__typeof__(SCOTCH_dgraphBuildGrid3D), Builder);
}
