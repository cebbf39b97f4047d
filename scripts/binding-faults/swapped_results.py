"""`order` gives its two permutations the wrong way round."""

from pyscotch.graph import Graph

order = Graph.order
Graph.order = lambda *arguments: order(*arguments)[::-1]
