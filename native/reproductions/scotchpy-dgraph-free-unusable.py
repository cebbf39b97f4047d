"""DGraph.free starts the graph again without its communicator."""

from mpi4py import MPI
from scotchpy.dgraph import DGraph

DGraph(MPI.COMM_WORLD).free()
