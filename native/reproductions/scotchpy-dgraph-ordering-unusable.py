"""DGraph asks a DOrdering for an attribute that it lacks, so it cannot order."""

import scotchpy
from mpi4py import MPI
from scotchpy.dgraph import DGraph

dgraph = DGraph(MPI.COMM_WORLD)
dgraph.build(vertloctab=[0, 1, 2], edgeloctab=[1, 0], edgelocnbr=2, edgelocsiz=2)
dgraph.order_init(scotchpy.DOrdering())
