"""The ratio of a coarsening is declared as a float."""

import ctypes

from pyscotch import libscotch

routine = libscotch.SCOTCH_graphCoarsen
routine.argtypes = [ctypes.c_float if kind is ctypes.c_double else kind for kind in routine.argtypes]
