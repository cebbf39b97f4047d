"""Runs a script with the package of a working copy in place of the installed one: working_copy.py PACKAGE SCRIPT."""

from __future__ import annotations

import runpy
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from types import ModuleType

PACKAGE = Path(sys.argv[1])


class Finder:
    @staticmethod
    def find_spec(name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if path is None:
            return PathFinder.find_spec(name, [str(PACKAGE.parent)]) if name == PACKAGE.name else None
        if name.partition(".")[0] != PACKAGE.name or PathFinder.find_spec(name, path):
            return None
        # What a build compiles is only in the installed package.
        installed = [str(Path(folder, *name.split(".")[:-1])) for folder in sys.path]
        found = PathFinder.find_spec(name, installed)
        return found if found and not str(found.origin).endswith(".py") else None


sys.meta_path.insert(0, Finder)
runpy.run_path(sys.argv[2], run_name="__main__")
