/* SCOTCH_dgraphOrderTreeDist numbers the parents from 0 for a path in base 1. Run it with mpirun -n 2. */
#include <stdint.h>
#include <stdio.h>
#include <mpi.h>
#include <ptscotch.h>

int main(void) {
  SCOTCH_Num starts[2][4] = {{1, 2, 4, 6}, {1, 3, 5, 6}}, arcs[2][5] = {{2, 1, 3, 2, 4}, {3, 5, 4, 6, 5}};
  SCOTCH_Num parents[12], sizes[12], nodes;
  SCOTCH_Dgraph graph;
  SCOTCH_Dordering ordering;
  SCOTCH_Strat strategy;
  int threads, rank, wrong = 0;

  MPI_Init_thread(NULL, NULL, MPI_THREAD_MULTIPLE, &threads);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  SCOTCH_dgraphInit(&graph, MPI_COMM_WORLD);
  if (SCOTCH_dgraphBuild(&graph, 1, 3, 3, starts[rank], NULL, NULL, NULL, 5, 5, arcs[rank], NULL, NULL)) return 77;
  if (SCOTCH_dgraphCheck(&graph)) return 77;
  SCOTCH_stratInit(&strategy);
  if (SCOTCH_dgraphOrderInit(&graph, &ordering) || SCOTCH_dgraphOrderCompute(&graph, &ordering, &strategy)) return 77;
  nodes = SCOTCH_dgraphOrderCblkDist(&graph, &ordering);
  if (nodes < 3 || nodes > 12 || SCOTCH_dgraphOrderTreeDist(&graph, &ordering, parents, sizes)) return 77;
  for (int node = 0; node < nodes; node++)
    if (parents[node] != -1) wrong |= parents[node] < 1 || parents[node] > nodes || sizes[parents[node] - 1] <= sizes[node];
  MPI_Finalize();
  return wrong;
}
