"""How an adapter describes a Python binding: as the source code that calls it.

The same text is executed and printed, so a reproducer is exactly what ran.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Union

Arguments = Mapping[str, Any]


class Unsupported(Exception):
    """The binding's API has no way to make this call."""


@dataclass(frozen=True)
class Code:
    """The statements that stand for one routine.

    A plain argument is a variable named after its parameter, and `{graph}` is the object that the
    parameter `graph` names. `gives` lists the outputs, which the statements leave as plain numbers,
    lists or text in variables of those names. The variable `returned` is the return value.
    """

    text: str
    gives: str = ""
    # The outputs are lists, or numbers of ctypes, that later calls fill in place.
    filled_later: bool = False


# A function chooses code by the arguments, or raises Unsupported. An argument that refers to an
# earlier output is still a dictionary at that time.
Routine = Union[Code, Callable[[Arguments], Code]]


@dataclass(frozen=True)
class Binding:
    # All of the hello but `protocol`, `routines`, `language` and the features that `serve` provides.
    hello: Mapping[str, Any]
    # Imports and definitions: run once, and printed at the top of each reproducer.
    prelude: str
    routines: Mapping[str, Routine]
    # Patterns for the messages of exceptions by which the binding refuses, on purpose, what Scotch accepts.
    refusals: Sequence[str] = ()
    # Given the variables of a case when it ends.
    release: Callable[[dict[str, Any]], None] = field(default=lambda _: None)

    def code_for(self, routine: str, arguments: Arguments) -> Code:
        if routine not in self.routines:
            raise Unsupported(f"the adapter has no {routine}")
        chosen = self.routines[routine]
        return chosen if isinstance(chosen, Code) else chosen(arguments)


PLACEHOLDER = re.compile(r"\{(\w+)\}")


def with_objects(text: str, arguments: Arguments) -> str:
    return PLACEHOLDER.sub(lambda match: variable_for(arguments[match[1]]), text)


def variable_for(name: str) -> str:
    """The prefix keeps an object apart from arguments, functions and keywords of the same name."""
    return "my_" + re.sub(r"\W", "_", name)


def output_name(variable: str) -> str:
    return "return" if variable == "returned" else variable
