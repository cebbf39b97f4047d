"""Context.bind_graph keeps no reference to the graph, or the context, that the container points into."""

import scotchpy

context, container = scotchpy.Context(), scotchpy.Graph()
context.bind_graph(scotchpy.build_graph(verttab=[0, 1, 2], edgetab=[1, 0]), container)
others = [scotchpy.Graph() for _ in range(20)]
assert container.stat(as_dict=True)["velosum"] == 2, container.stat(as_dict=True)
