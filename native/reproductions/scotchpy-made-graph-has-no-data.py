"""A graph that Mesh.graph, Mesh.graph_dual or Context.bind_graph fills does not learn its size."""

import numpy
import scotchpy

mesh = scotchpy.Mesh()
arrays = numpy.array([0, 2, 3, 4]), numpy.array([1, 2, 0, 0])
mesh.build(0, 1, 1, 2, arrays[0], edgenbr=4, edgetab=arrays[1])
graph = scotchpy.Graph()
mesh.graph(graph)
assert graph.size() == (2, 2), graph.size()
