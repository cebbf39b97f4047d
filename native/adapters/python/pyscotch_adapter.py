"""The adapter of pyscotch, in the width that PYSCOTCH_INT_SIZE names. It uses the public API only."""

from __future__ import annotations

import os
from typing import Any

import arrays
import loaded
import pyscotch
import pyscotch_parallel
import pyscotch_prelude
from binding import Binding, Code, Routine
from lifetimes import COLLECT
from pyscotch_routines import ROUTINES
from pyscotch_ways import WAYS
from serve import serve

WIDTH = int(os.environ.setdefault("PYSCOTCH_INT_SIZE", "64"))
PARALLEL = os.environ.setdefault("PYSCOTCH_PARALLEL", "0") == "1"
IMPORTS = f"""\
import os

os.environ.update(PYSCOTCH_INT_SIZE="{WIDTH}", PYSCOTCH_PARALLEL="{int(PARALLEL)}")

import numpy
import pyscotch.graph

Num = numpy.int{WIDTH}
"""


def close_objects(variables: dict[str, Any]) -> None:
    """pyscotch frees nothing by itself. Newest first, since an object may rest on an older one."""
    for value in reversed(variables.values()):
        if type(value).__module__.startswith("pyscotch."):
            getattr(value, "exit" if type(value).__name__ == "Dgraph" else "close", lambda: None)()
    pyscotch.random_proc(0)


def is_offered(routine: Routine) -> bool:
    """Older releases have no `Graph.map`. Asking also loads the library."""
    return hasattr(pyscotch.Graph, "map") or not (isinstance(routine, Code) and "{graph}.map(" in routine.text)


if PARALLEL:
    # It loads MPI. pyscotch would otherwise load the machine's, which may be another.
    from ranks import as_rank

OFFERED = {name: routine for name, routine in ROUTINES.items() if is_offered(routine)}
BINDING = Binding(
    hello={
        "name": "pyscotch",
        "version": pyscotch.__version__,
        "width": WIDTH,
        "library": loaded.library("libptscotch" if PARALLEL else "libscotch"),
        "features": ["base-1", "vertex-loads", "edge-loads", *(["labels", "empty"] if PARALLEL else [])],
        "signatures": loaded.signatures(),
    },
    prelude="\n\n".join(
        [IMPORTS, COLLECT, *(one.DEFINITIONS for one in (arrays, pyscotch_prelude, pyscotch_parallel))]
    ),
    routines={**OFFERED, **(pyscotch_parallel.PARALLEL_ROUTINES if PARALLEL else {})},
    ways={"arrays": WAYS["arrays"]} if PARALLEL else WAYS,
    refusals=["cannot exceed number of vertices", "was requested for nparts", "hollow"],
    loaded_late=["scipy.sparse", "networkx"],
    release=close_objects,
)
serve(as_rank(BINDING) if PARALLEL else BINDING)
