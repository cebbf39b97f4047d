"""Graph.diam_pv reads a 64-bit result as a C int."""

import scotchpy

graph = scotchpy.build_graph(verttab=[0, 1, 2], edgetab=[1, 0], edlotab=[2**32 + 5] * 2)
assert graph.diam_pv() == 2**32 + 5, graph.diam_pv()
