"""The adapter of ScotchPy, the binding of Scotch's makers."""

from __future__ import annotations

from importlib.metadata import packages_distributions, version

import scotchpy
from binding import Binding
from scotchpy_prelude import PRELUDE
from scotchpy_routines import ROUTINES
from serve import serve


def loaded_library() -> str | None:
    with open("/proc/self/maps") as maps:
        return next((line[line.index("/") :].strip() for line in maps if "/libscotch.so" in line), None)


HELLO = {
    "name": "scotchpy",
    "version": version(packages_distributions()["scotchpy"][0]),
    "width": 8 * scotchpy.num_sizeof(),
    "library": loaded_library(),
    "features": ["base-1", "gaps", "vertex-loads", "edge-loads", "labels", "empty"],
}

# An exception quotes the oldest message that Scotch has printed, even one of an earlier case.
serve(Binding(HELLO, PRELUDE, ROUTINES, release=lambda _: scotchpy.last_error_msg.clear()))
