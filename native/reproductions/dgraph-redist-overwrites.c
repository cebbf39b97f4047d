/* SCOTCH_dgraphRedist spoils a clique that it moves to an empty rank in reverse order. Run it with mpirun -n 2. */
#include <stdint.h>
#include <stdio.h>
#include <mpi.h>
#include <ptscotch.h>

int main(void) {
  SCOTCH_Num starts[] = {0, 3, 6, 9, 12}, arcs[] = {1, 2, 3, 0, 2, 3, 0, 1, 3, 0, 1, 2};
  SCOTCH_Num parts[] = {1, 1, 1, 1}, permutation[] = {3, 2, 1, 0}, count, *labels;
  SCOTCH_Dgraph graph, moved;
  int threads, rank;

  MPI_Init_thread(NULL, NULL, MPI_THREAD_MULTIPLE, &threads);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  SCOTCH_Num own = rank == 0 ? 4 : 0;
  SCOTCH_dgraphInit(&graph, MPI_COMM_WORLD);
  SCOTCH_dgraphInit(&moved, MPI_COMM_WORLD);
  if (SCOTCH_dgraphBuild(&graph, 0, own, own, starts, NULL, NULL, NULL, 3 * own, 3 * own, arcs, NULL, NULL)) return 77;
  if (SCOTCH_dgraphCheck(&graph) || SCOTCH_dgraphGhst(&graph)) return 77;
  if (SCOTCH_dgraphRedist(&graph, parts, permutation, 0, 0, &moved)) return 1;
  SCOTCH_dgraphData(&moved, NULL, NULL, &count, NULL, NULL, NULL, NULL, NULL, &labels, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
  int wrong = SCOTCH_dgraphCheck(&moved);
  for (int vertex = 0; vertex < count; vertex++) wrong |= labels[vertex] != 3 - vertex;
  MPI_Finalize();
  return wrong;
}
