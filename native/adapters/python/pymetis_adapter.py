"""The adapter of PyMetis, which is held only to what METIS promises."""

from __future__ import annotations

from importlib.metadata import version

import pymetis
from binding import Arguments, Binding, Code, Routine, Unsupported
from serve import serve

PRELUDE = '''
import pymetis


def compact(base, count, starts, ends, arcs, vertex_loads, arc_loads):
    """METIS has no gaps, and PyMetis numbers from 0."""
    runs = [range(start - base, end - base) for start, end in zip(starts[:count], ends or starts[1:])]
    offsets = [0]
    for run in runs:
        offsets.append(offsets[-1] + len(run))
    adjacency = pymetis.CSRAdjacency(offsets, [arcs[at] - base for run in runs for at in run])
    loads = arc_loads and [arc_loads[at] for run in runs for at in run]
    return {"base": base, "adjacency": adjacency, "vweights": vertex_loads, "eweights": loads or None}


def partition(graph, count, **choices):
    loads = {name: graph[name] for name in ("vweights", "eweights")}
    return pymetis.part_graph(count, graph["adjacency"], **loads, **choices)


def dissection(graph):
    """METIS calls `perm` what Scotch calls the inverse permutation."""
    inverse, permutation = pymetis.nested_dissection(graph["adjacency"], vweights=graph["vweights"])
    return shifted(permutation, graph["base"]), shifted(inverse, graph["base"])


def connectivity(base, starts, nodes):
    return [shifted(nodes[start - base : end - base], -base) for start, end in zip(starts, starts[1:])]


def shifted(cells, base):
    return [int(cell) + base for cell in cells]
'''

# Places in METIS's array of options.
OBJECTIVE, ITERATIONS, SEED, IMBALANCE, NUMBERING = 1, 6, 8, 16, 17
# METIS adds up loads in single precision, and in integers that may have 32 bits.
MOST_LOAD = 2**24

FROM_ARRAYS = "given = compact(starts[0], vertexCount[0], starts, None, arcs, vertexLoads, {})\n"


def require_fit(arguments: Arguments) -> None:
    if arguments["vertexCount"] in (0, [0]):
        raise Unsupported("METIS needs at least one vertex")
    for loads in filter(None, (arguments["vertexLoads"], arguments.get("arcLoads"))):
        # Gaps hold a negative number.
        if sum(load for load in loads if load > 0) > MOST_LOAD:
            raise Unsupported("METIS promises nothing of loads that add up to more than 2^24")
    if 0 in (arguments["vertexLoads"] or []):
        raise Unsupported("METIS promises nothing of vertices without load")
    if 0 in (arguments.get("arcLoads") or []):
        raise Unsupported("METIS requires edge loads above 0")


def options_of(arguments: Arguments) -> str:
    """Cases write 0 for an option that they leave alone, where METIS writes -1."""
    cells = arguments["options"] or [0] * (NUMBERING + 1)
    names = {"objtype": OBJECTIVE, "niter": ITERATIONS, "seed": SEED, "ufactor": IMBALANCE}
    return f"pymetis.Options({', '.join(f'{name}={cells[at]}' for name, at in names.items() if cells[at])})"


def build(arguments: Arguments) -> Code:
    require_fit(arguments)
    return Code("{graph} = compact(base, vertexCount, starts, ends, arcs, vertexLoads, arcLoads)")


def part_graph(recursive: bool) -> Routine:
    def code(arguments: Arguments) -> Code:
        require_fit(arguments)
        if arguments["sizes"]:
            raise Unsupported("PyMetis takes no vertex sizes")
        if recursive and arguments["options"] and arguments["options"][OBJECTIVE]:
            raise Unsupported("METIS's recursive bisection cannot minimise the volume")
        return Code(
            FROM_ARRAYS.format("arcLoads")
            + f"choices = dict(tpwgts=partShares, recursive={recursive}, options={options_of(arguments)})\n"
            "objective, parts = partition(given, partCount[0], **choices)\n"
            "parts = shifted(parts, starts[0])",
            "objective parts",
        )

    return code


def node_nd(arguments: Arguments) -> Code:
    require_fit(arguments)
    return Code(FROM_ARRAYS.format("None") + "permutation, inverse = dissection(given)", "permutation inverse")


def part_mesh(arguments: Arguments) -> Code:
    if arguments["elementLoads"] or arguments["sizes"]:
        raise Unsupported("PyMetis takes no loads or sizes of elements")
    if not 0 < len(set(arguments["elementNodes"])) == arguments["nodeCount"][0]:
        raise Unsupported("PyMetis takes no node that is in no element")
    return Code(
        "base = elementStarts[0]\n"
        "elements = connectivity(base, elementStarts, elementNodes)\n"
        f"choices = {options_of(arguments)}, partShares, pymetis.GType.DUAL, common[0]\n"
        "objective, parts, nodeParts = pymetis.part_mesh(partCount[0], elements, *choices)\n"
        "parts, nodeParts = shifted(parts, base), shifted(nodeParts, base)",
        "objective parts nodeParts",
    )


ROUTINES: dict[str, Routine] = {
    "graphBuild": build,
    "graphPart": Code("parts = shifted(partition({graph}, partCount).vertex_part, 0)", "parts"),
    "graphOrder": Code("permutation, inverse = dissection({graph})", "permutation inverse"),
    "graphOrderInit": Code("{ordering} = permutation, inverse = [], []", "permutation inverse", filled_later=True),
    "graphOrderCompute": Code("{ordering}[0][:], {ordering}[1][:] = dissection({graph})"),
    "randomReset": Code("# METIS resets its generator in every call."),
    "metis5PartGraphKway": part_graph(recursive=False),
    "metis5PartGraphRecursive": part_graph(recursive=True),
    "metis5NodeND": node_nd,
    "metis5PartMeshDual": part_mesh,
}

HELLO = {
    "name": "pymetis",
    "version": version("pymetis"),
    "width": 8 * pymetis.zero_copy_dtype().itemsize,
    "features": ["base-1", "gaps", "vertex-loads", "edge-loads"],
    "unpromised": {
        "as-native": "METIS does not promise Scotch's result",
        "gross-balance": "METIS takes balance as an aim, and promises none",
    },
}

serve(Binding(HELLO, PRELUDE, ROUTINES))
