/* Helpers for both forms of emitted program, in ISO C99. Blank lines part them, and a program gets only those that it names. */

enum { UNWRITTEN = -1234567891 };

#define LEAST(left, right) ((left) < (right) ? (left) : (right))

static int sameText(const char *left, const char *right) { return left && right ? !strcmp(left, right) : left == right; }

static long long wordOf(const char *text, int index) {
  long long number = UNWRITTEN;
  for (int length = 0; text && index >= 0; index--, text += length)
    if (index ? sscanf(text, " %*s%n", &length) : sscanf(text, "%lld", &number) != 1) return UNWRITTEN;
  return number;
}

static int allBetween(const SCOTCH_Num *array, long cells, long long least, long long most) {
  for (long cell = 0; cell < cells; cell++)
    if (array[cell] < least || array[cell] > most) return 0;
  return 1;
}

static int isPermutation(const SCOTCH_Num *array, long cells, long long base) {
  char *seen = calloc(cells + 1, 1);
  long cell = 0;
  while (cell < cells && array[cell] >= base && array[cell] < base + cells && !seen[array[cell] - base]++) cell++;
  free(seen);
  return cell == cells;
}

static int undoes(const SCOTCH_Num *inverse, const SCOTCH_Num *permutation, long cells, long long base) {
  for (long cell = 0; cell < cells; cell++)
    if (inverse[cell] < base || inverse[cell] >= base + cells || permutation[inverse[cell] - base] != cell + base) return 0;
  return 1;
}

/* `ends` holds the two vertices of each edge, counted from 0. */
static int differAcross(const SCOTCH_Num *array, long edges, const long *ends) {
  for (long edge = 0; edge < edges; edge++)
    if (array[ends[2 * edge]] == array[ends[2 * edge + 1]]) return 0;
  return 1;
}

static int myRank;
static void startRanks(int wanted, int level) {
  int threads, ranks;
  MPI_Init_thread(NULL, NULL, level, &threads);
  MPI_Comm_rank(MPI_COMM_WORLD, &myRank), MPI_Comm_size(MPI_COMM_WORLD, &ranks);
  if (ranks != wanted) fprintf(stderr, "Start it with mpirun -n %d.\n", wanted), MPI_Finalize(), exit(77);
}

/* Tells every rank what holds on one. */
static int onRank(int rank, int holds) {
  MPI_Bcast(&holds, 1, MPI_INT, rank, MPI_COMM_WORLD);
  return holds;
}
