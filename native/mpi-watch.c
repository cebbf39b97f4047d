/* Stands before MPI in a rank. It counts the calls that come from another thread than the one that loaded it, and
   reports a thread level of our choice. The job itself runs at MPI_THREAD_MULTIPLE, so any such call is safe. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <pthread.h>

static pthread_t first;
static int reportedLevel;
static _Atomic int callsFromOthers;

__attribute__((constructor)) static void noteThread(void) { first = pthread_self(); }

/* Gives the count since it was last called. */
int watchFromNow(int level) {
  int calls = callsFromOthers;
  reportedLevel = level;
  callsFromOthers = 0;
  return calls;
}

int MPI_Query_thread(int *level) {
  *level = reportedLevel;
  return 0;
}

/* Every argument is an integer or a pointer, and none of these routines has more than eight, so no mpi.h is needed. */
typedef int Routine(long, long, long, long, long, long, long, long);
#define WATCHED(name) \
  int name(long a, long b, long c, long d, long e, long f, long g, long h) { \
    if (!pthread_equal(pthread_self(), first)) callsFromOthers++; \
    return ((Routine *)dlsym(RTLD_DEFAULT, "P" #name))(a, b, c, d, e, f, g, h); \
  }

WATCHED(MPI_Allgather)
WATCHED(MPI_Allreduce)
WATCHED(MPI_Alltoall)
WATCHED(MPI_Bcast)
WATCHED(MPI_Comm_dup)
WATCHED(MPI_Comm_split)
WATCHED(MPI_Irecv)
WATCHED(MPI_Isend)
