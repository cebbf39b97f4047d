"""Compiles the code of a routine once for each choice of objects, since it runs for every case."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from functools import cache
from operator import itemgetter

from binding import PLACEHOLDER, Arguments, output_name, with_objects


class Statements:
    def __init__(self, text: str, gives: str, arguments: Arguments) -> None:
        self.code = compile(with_objects(text, arguments), "<case>", "exec")
        objects = PLACEHOLDER.findall(text)
        # The parameters that the code reads as plain variables.
        self.reads = [name for name in arguments if name in self.code.co_names and name not in objects]
        # Each output's name in a reply, and its variable.
        self.gives = [(output_name(variable), variable) for variable in gives.split()]


class Template:
    def __init__(self, text: str, gives: str) -> None:
        self._source = text, gives
        objects = PLACEHOLDER.findall(text)
        self._objects_of: Callable[[Arguments], Hashable] = itemgetter(*objects) if objects else bool
        self._known: dict[Hashable, Statements] = {}

    def statements(self, arguments: Arguments) -> Statements:
        key = (self._objects_of(arguments), *arguments)
        if key not in self._known:
            self._known[key] = Statements(*self._source, arguments)
        return self._known[key]


template_of = cache(Template)
