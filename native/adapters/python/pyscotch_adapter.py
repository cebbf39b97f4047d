"""The adapter of pyscotch, in the width that PYSCOTCH_INT_SIZE names. It uses the public API only."""

from __future__ import annotations

import os
import re
from pathlib import Path
from typing import Any

import pyscotch
from binding import Binding
from pyscotch_routines import DEFINITIONS, ROUTINES
from serve import serve

WIDTH = int(os.environ.setdefault("PYSCOTCH_INT_SIZE", "64"))
IMPORTS = f"""\
import os

os.environ["PYSCOTCH_INT_SIZE"] = "{WIDTH}"

import numpy as np
import pyscotch
"""


def loaded_library() -> str | None:
    """pyscotch looks in six places, and only the process's own map says which one it took."""
    pyscotch.scotch_version()
    found = re.search(r"/.*/libscotch[-.\d]*\.so[.\d]*$", Path("/proc/self/maps").read_text(), re.MULTILINE)
    return found[0] if found else None


def close_objects(variables: dict[str, Any]) -> None:
    """pyscotch frees nothing by itself. Newest first, since an object may rest on an older one."""
    for value in reversed(variables.values()):
        if type(value).__module__.startswith("pyscotch."):
            value.close()


serve(
    Binding(
        hello={
            "name": "pyscotch",
            "version": pyscotch.__version__,
            "width": WIDTH,
            "library": loaded_library(),
            "features": ["base-1", "vertex-loads", "edge-loads"],
        },
        prelude=f"{IMPORTS}\n\n{DEFINITIONS}",
        routines=ROUTINES,
        refusals=["cannot exceed number of vertices", "was requested for nparts"],
        release=close_objects,
    )
)
