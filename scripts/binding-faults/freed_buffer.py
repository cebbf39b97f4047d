"""`build` lets go of the vertex loads, which Scotch goes on reading."""

from pyscotch.graph import Graph

build = Graph.build


def forgetful(self, *arguments, **named):
    build(self, *arguments, **named)
    self._velotab = None


Graph.build = forgetful
