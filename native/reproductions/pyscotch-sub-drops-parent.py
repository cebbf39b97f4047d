"""Architecture.sub keeps no reference to the parent, which Scotch goes on using."""

import numpy
import pyscotch

parent = pyscotch.Architecture.complete_graph(4)
part = pyscotch.Architecture()
part.sub(parent, numpy.array([0, 2]))
del parent
others = [pyscotch.Architecture() for _ in range(20)]
pyscotch.Graph.from_edges([(0, 1), (1, 2)]).map(part)
