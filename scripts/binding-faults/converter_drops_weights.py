"""`from_edges` takes no notice of the weights of the edges."""

from pyscotch.graph import Graph

convert = Graph.from_edges
Graph.from_edges = staticmethod(lambda edges, count=None, loads=None, weights=None: convert(edges, count, loads))
