"""After Graph.base, edgetab has only edgenbr cells, though the arcs of a graph with gaps lie beyond them."""

import numpy
import scotchpy

starts, ends, arcs = numpy.array([1, 3]), numpy.array([2, 4]), numpy.array([2, 0, 1])
graph = scotchpy.build_graph(baseval=1, vertnbr=2, verttab=starts, vendtab=ends, edgenbr=2, edgetab=arcs)
graph.base(0)
assert len(graph.edgetab) >= max(graph.vendtab), graph.data()
