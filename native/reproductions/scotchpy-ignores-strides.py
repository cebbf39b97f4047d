"""An array of Scotch's integer type is passed as it is, even if its cells are not next to each other."""

import numpy
import scotchpy

table = numpy.array([[10, 1], [20, 1]])
graph = scotchpy.build_graph(verttab=[0, 1, 2], edgetab=[1, 0], velotab=table[:, 0])
assert graph.stat(as_dict=True)["velosum"] == 30, graph.stat(as_dict=True)
