"""from_edges takes one weight for each edge, and passes them on as if there were one for each arc."""

import pyscotch

graph = pyscotch.Graph.from_edges([(0, 1)], edge_weights=[5])
assert graph.stat()["edlomax"] == 5
