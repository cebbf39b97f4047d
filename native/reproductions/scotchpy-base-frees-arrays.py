"""Graph.base drops the last references to the arrays that Scotch goes on using."""

import numpy
import scotchpy

graph = scotchpy.build_graph(verttab=[0, 1, 2], edgetab=[1, 0])
graph.base(0)
unrelated = [numpy.full(2, 7) for _ in range(20)]
assert list(graph.edgetab) == [1, 0], graph.edgetab
