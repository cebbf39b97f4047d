"""Graph.build takes a base of 0 for a missing base, and so refuses a valid graph with vendtab."""

import scotchpy

graph = scotchpy.Graph()
graph.build(baseval=0, vertnbr=2, verttab=[0, 1], vendtab=[1, 2], edgenbr=2, edgetab=[1, 0])
assert graph.size() == (2, 2)
