"""DGraph.gather and scatter take the centralised graph for a distributed one."""

import scotchpy
from mpi4py import MPI
from scotchpy.dgraph import DGraph

dgraph = DGraph(MPI.COMM_WORLD)
dgraph.build(vertloctab=[0, 1, 2], edgeloctab=[1, 0], edgelocnbr=2, edgelocsiz=2)
dgraph.gather(scotchpy.Graph())
