"""The adapter of ScotchPy, the binding of Scotch's makers."""

from __future__ import annotations

import os
from collections.abc import Mapping
from importlib.metadata import packages_distributions, version
from typing import Any

import arrays
import loaded
import scotchpy
import scotchpy_parallel
import scotchpy_prelude
from binding import Binding, Code, Routine
from lifetimes import COLLECT
from scotchpy_meshes import MESH_ROUTINES, building
from scotchpy_routines import ROUTINES, graph_data
from serve import serve

PARALLEL = "SCOTCHPY_PARALLEL" in os.environ
IMPORTS = scotchpy_prelude.IMPORTS.replace("\n\nNum =", "\nfrom scotchpy.dgraph import DGraph\n\nNum =", int(PARALLEL))
FROM_CSGRAPH = Code("{graph}.build_from_csgraph(matrix_of(starts, arcs, arcLoads))")
WAYS: dict[str, Mapping[str, Routine]] = {
    "graphBuild": {"build_from_csgraph": arrays.converting(FROM_CSGRAPH, "vertexLoads", needs="arcLoads")},
    "graphData": {"tonx": graph_data("take_arcs_from({graph}.tonx(), base, starts, ends, arcs, arcLoads)")},
    "meshBuild": {"lists": building("plain")},
}


def forget(_: dict[str, Any]) -> None:
    """An exception quotes the oldest message that Scotch has printed, even one of an earlier case."""
    scotchpy.last_error_msg.clear()
    scotchpy.common.random_proc(0)


if PARALLEL:
    from ranks import as_rank

# Its classes declare a routine when the first object is made.
for kind in (scotchpy.Graph, scotchpy.Strat, scotchpy.Arch, scotchpy.Mesh, scotchpy.Mapping, scotchpy.Ordering):
    kind()

BINDING = Binding(
    hello={
        "name": "scotchpy",
        "version": version(packages_distributions()["scotchpy"][0]),
        "width": 8 * scotchpy.num_sizeof(),
        "library": loaded.library("libptscotch" if PARALLEL else "libscotch"),
        "features": ["base-1", "gaps", "vertex-loads", "edge-loads", "labels", "empty"],
        "signatures": loaded.signatures(),
    },
    prelude="\n\n".join(
        [IMPORTS, COLLECT, *(one.DEFINITIONS for one in (arrays, scotchpy_prelude, scotchpy_parallel))]
    ),
    routines={**ROUTINES, **MESH_ROUTINES, **(scotchpy_parallel.PARALLEL_ROUTINES if PARALLEL else {})},
    ways={"arrays": arrays.ARRAY_WAYS, **({} if PARALLEL else WAYS)},
    loaded_late=["scipy.sparse"],
    release=forget,
)
serve(as_rank(BINDING) if PARALLEL else BINDING)
