"""`build` renumbers the graph from 0, and forgets the base."""

from pyscotch.graph import Graph

build = Graph.build


def from_zero(self, verttab, edgetab, velotab=None, edlotab=None, baseval=0):
    build(self, verttab - baseval, edgetab - baseval, velotab, edlotab, 0)


Graph.build = from_zero
