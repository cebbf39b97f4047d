"""Graph.tab_load has Scotch fill one array, and gives back another."""

import tempfile

import scotchpy

graph = scotchpy.build_graph(verttab=[0, 1, 2], edgetab=[1, 0])
parts = [-1, -1]
with tempfile.TemporaryFile("w+") as stream:
    stream.write("2\n0 1\n1 0\n")
    stream.seek(0)
    graph.tab_load(stream, parts)
assert parts == [1, 0], parts
