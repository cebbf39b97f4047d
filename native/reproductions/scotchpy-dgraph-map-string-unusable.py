"""Strat.dgraph_map looks for its routine in the sequential library."""

import scotchpy
from mpi4py import MPI

assert MPI.Is_initialized()
scotchpy.Strat().dgraph_map(b"r")
