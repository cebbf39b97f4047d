"""DGraph.halo calls a method that the datatypes of mpi4py do not have."""

import numpy
from mpi4py import MPI
from scotchpy.dgraph import DGraph

dgraph = DGraph(MPI.COMM_WORLD)
dgraph.build(vertloctab=[0, 1, 2], edgeloctab=[1, 0], edgelocnbr=2, edgelocsiz=2)
dgraph.ghst()
dgraph.halo(numpy.zeros(2, dtype=numpy.int32), MPI.INT)
