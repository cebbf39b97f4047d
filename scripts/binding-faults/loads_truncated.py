"""The loads of the edges pass through 16 bits."""

import numpy
from pyscotch.graph import Graph

build = Graph.build


def truncating(self, verttab, edgetab, velotab=None, edlotab=None, baseval=0):
    build(self, verttab, edgetab, velotab, None if edlotab is None else edlotab.astype(numpy.uint16), baseval)


Graph.build = truncating
