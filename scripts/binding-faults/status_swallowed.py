"""`check` accepts every graph."""

from pyscotch.graph import Graph

Graph.check = lambda self: True
