"""The graph that Context.bind_graph gives keeps no reference to the graph, or the context, that it points into."""

import pyscotch

context = pyscotch.Context()
bound = context.bind_graph(pyscotch.Graph.from_edges([(0, 1), (1, 2)]))
others = [pyscotch.Graph() for _ in range(20)]
assert bound.size() == (3, 4), bound.size()
