"""A DGraph that build_grid_3d or a folding coarsen fills does not learn its size or its arrays."""

from mpi4py import MPI
from scotchpy.dgraph import DGraph

dgraph = DGraph(MPI.COMM_WORLD)
dgraph.build_grid_3d(0, 2, 1, 1, 1, 0)
assert dgraph.size() == (2, 2, 2, 2), dgraph.size()
