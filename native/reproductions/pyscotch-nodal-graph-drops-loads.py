"""The graph that Mesh.to_graph gives shares the mesh's node loads, and keeps no reference to them."""

import numpy
import pyscotch

mesh = pyscotch.Mesh()
mesh.build(1, 2, numpy.array([0, 2, 3, 4]), numpy.array([1, 2, 0, 0]), None, numpy.array([5, 6]), 0, 1)
graph = mesh.to_graph()
del mesh
unrelated = [numpy.full(2, 7, dtype=pyscotch.get_scotch_dtype()) for _ in range(20)]
assert graph.stat()["velomin"] == 5, graph.stat()
