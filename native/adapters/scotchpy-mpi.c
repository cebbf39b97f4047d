/* ScotchPy starts a distributed graph through an extension, which its wheel lacks. This stands in for it. */

/* Open MPI's communicator is a pointer. The PT-Scotch that this is linked to always runs on Open MPI. */
int SCOTCH_dgraphInit(void *graph, void *communicator);

int dgraph_load_mpi(void *graph, void **communicator) { return SCOTCH_dgraphInit(graph, *communicator); }
