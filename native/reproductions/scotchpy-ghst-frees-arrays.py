"""DGraph.ghst drops the last references to the arrays that PT-Scotch goes on using."""

import numpy
from mpi4py import MPI
from scotchpy.dgraph import DGraph

dgraph = DGraph(MPI.COMM_WORLD)
dgraph.build(vertloctab=[0, 1, 2], edgeloctab=[1, 0], edgelocnbr=2, edgelocsiz=2)
dgraph.ghst()
unrelated = [numpy.full(2, 7, dtype=dgraph.edgeloctab.dtype) for _ in range(20)]
assert list(dgraph.edgeloctab) == [1, 0], dgraph.edgeloctab
