"""DGraph asks a strategy for an attribute that it lacks, so it can neither partition nor map."""

from mpi4py import MPI
from scotchpy.dgraph import DGraph

dgraph = DGraph(MPI.COMM_WORLD)
dgraph.build(vertloctab=[0, 1, 2], edgeloctab=[1, 0], edgelocnbr=2, edgelocsiz=2)
dgraph.part(2, None, [0, 0])
