"""What a ctypes binding has loaded and declared, for an adapter's hello."""

from __future__ import annotations

import ctypes
import gc
import re
from pathlib import Path
from typing import Any

_NAMED = {"d": "double", "f": "float", "c": "char", "z": "char*", "P": "void*"}


def library(name: str) -> str | None:
    """A binding may look in many places, and only the process's own map says which one it took."""
    found = re.search(rf"/.*/{name}[-.\d]*\.so[.\d]*$", Path("/proc/self/maps").read_text(), re.MULTILINE)
    return found[0] if found else None


def signatures() -> dict[str, Any]:
    """Each of Scotch's routines for which some library object has `argtypes` or a `restype`."""
    libraries = [one for one in gc.get_objects() if type(one) in (ctypes.CDLL, ctypes.PyDLL)]
    routines = {name: one for each in libraries for name, one in vars(each).items() if name.startswith("SCOTCH_")}
    return {
        re.sub(r"_(32|64)$", "", name): {
            "returns": _type_name(one.restype),
            "parameters": None if one.argtypes is None else [*map(_type_name, one.argtypes)],
        }
        for name, one in routines.items()
        if one.argtypes is not None or one.restype is not ctypes.c_int
    }


def _type_name(kind: Any) -> str:
    if kind is None:
        return "void"
    if issubclass(kind, ctypes.Structure):
        return kind.__name__ if re.fullmatch(r"SCOTCH_[A-Z]\w+", kind.__name__) else "struct"
    inner = getattr(kind, "_type_", "P")
    if not isinstance(inner, str):
        return f"{_type_name(inner)}*"
    return _NAMED.get(inner) or f"{'u' if inner.isupper() else ''}int{8 * ctypes.sizeof(kind)}_t"
