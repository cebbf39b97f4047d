/* A suffixed ptscotch.h names types without their suffix, so it does not compile. Run it with mpirun -n 1. */
#include <stdint.h>
#include <stdio.h>
#include <mpi.h>

/* Stand-ins, which a sound header never names. */
#undef SCOTCH_Arch
#undef SCOTCH_Graph
#undef SCOTCH_Num
#undef SCOTCH_Ordering
#undef SCOTCH_Strat
#define SCOTCH_Arch char
#define SCOTCH_Graph char
#define SCOTCH_Num char
#define SCOTCH_Ordering char
#define SCOTCH_Strat char
#include <ptscotch.h>

#ifdef SCOTCH_NUMMAX_32
#define NAMED(name) name##_32
#else
#define NAMED(name) name##_64
#endif

int main(void) {
  return __builtin_types_compatible_p(__typeof__(NAMED(SCOTCH_stratDgraphMap)), int(char *, const char *));
}
