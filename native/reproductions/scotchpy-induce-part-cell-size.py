"""Graph.induce_part passes 64-bit cells where Scotch reads one byte for each vertex."""

import scotchpy

path = scotchpy.build_graph(verttab=[0, 1, 3, 4], edgetab=[1, 0, 2, 1], velotab=[10, 20, 30])
induced = scotchpy.Graph()
path.induce_part(2, [0, 1, 0], 0, induced)
assert list(induced.velotab) == [10, 30], induced.velotab
