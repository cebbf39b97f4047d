"""Graph.tonx takes the end of a vertex's arcs from verttab, though the graph has a vendtab."""

import numpy
import scotchpy

starts, ends, arcs = numpy.array([1, 3]), numpy.array([2, 4]), numpy.array([2, 2, 1])
graph = scotchpy.build_graph(baseval=1, vertnbr=2, verttab=starts, vendtab=ends, edgenbr=2, edgetab=arcs)
assert list(graph.tonx().edges) == [(1, 2)]
