"""pyscotch's other ways to do what pyscotch_routines.py does."""

from __future__ import annotations

from collections.abc import Mapping

from arrays import ARRAY_WAYS, converting
from binding import Code, Routine
from pyscotch_routines import graph_data

# A converter makes a new object, in place of the one that `graphInit` made.
FROM_EDGES = Code(
    "edges = edges_of(starts, arcs, arcLoads)\n"
    "pairs, weights = [edge[:2] for edge in edges], arcLoads and [edge[2] for edge in edges]\n"
    "{graph} = pyscotch.Graph.from_edges(pairs, vertexCount, vertexLoads, weights)"
)
FROM_SCIPY = "{graph} = pyscotch.Graph.from_scipy_sparse(matrix_of(starts, arcs, arcLoads)%s)"
FROM_NETWORKX = Code("{graph}, _ = pyscotch.Graph.from_networkx(network_of(starts, arcs, arcLoads))")

WAYS: dict[str, Mapping[str, Routine]] = {
    "arrays": ARRAY_WAYS,
    "graphBuild": {
        "from_edges": converting(FROM_EDGES),
        "from_scipy_sparse": converting(Code(FROM_SCIPY % ""), "vertexLoads"),
        "from_scipy_sparse.coo": converting(Code(FROM_SCIPY % ".tocoo()"), "vertexLoads"),
        "from_networkx": converting(FROM_NETWORKX, "vertexLoads"),
    },
    "graphData": {
        "to_scipy_sparse": graph_data("arcs, arcLoads = arcs_in_matrix({graph}, base, arcLoads)"),
        "to_networkx": graph_data("arcs, arcLoads = arcs_in_network({graph}, base, starts, ends, arcs, arcLoads)"),
    },
    **{
        routine: {"constructor": Code("{strategy}.close()\n{strategy} = pyscotch.Strategy(source)")}
        for routine in ["stratGraphMap", "stratGraphOrder"]
    },
}
