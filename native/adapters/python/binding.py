"""How an adapter describes a Python binding: as the source code that calls it.

The same text is executed and printed, so a reproducer is exactly what ran.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Union

Arguments = Mapping[str, Any]
Message = dict[str, Any]

# No binding reports a status of Scotch's with one of these.
MISTAKES = (AttributeError, TypeError, NameError, LookupError)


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
    # By topic and name. A topic that is a routine has other code for it. The code of any other starts the case.
    ways: Mapping[str, Mapping[str, Routine]] = field(default_factory=dict)
    # Modules that only some ways import.
    loaded_late: Sequence[str] = ()
    # Under MPI: given why this rank cannot run a case, or None, it gives the reason of any rank.
    agree: Callable[[str | None], str | None] = field(default=lambda reason: reason)
    # Given the variables of a case when it ends.
    release: Callable[[dict[str, Any]], None] = field(default=lambda _: None)

    def code_for(self, call: Message, ways: Mapping[str, str]) -> Code:
        routine, arguments = call["routine"], call["args"]
        if routine not in self.routines:
            raise Unsupported(f"the adapter has no {routine}")
        # Another way may refuse more, so a call whose status is judged takes the usual one.
        if routine in ways and not call.get("mayFail"):
            with suppress(Unsupported):
                return chosen(self.ways[routine][ways[routine]], arguments)
        return chosen(self.routines[routine], arguments)

    def opening(self, ways: Mapping[str, str]) -> str:
        """The statements with which a case of these ways starts."""
        others = [(topic, way) for topic, way in ways.items() if topic in self.ways and topic not in self.routines]
        return "\n".join(chosen(self.ways[topic][way], {}).text for topic, way in others)


def chosen(routine: Routine, arguments: Arguments) -> Code:
    return routine if isinstance(routine, Code) else routine(arguments)


def only(routine: Routine, **wanted: object) -> Routine:
    """For a method that fixes some of Scotch's arguments."""

    def choose(arguments: Arguments) -> Code:
        for name, value in wanted.items():
            if arguments.get(name, value) not in (value, [value]):
                raise Unsupported(f"the binding cannot pass {name}")
        return chosen(routine, arguments)

    return choose


def rooted(method: str) -> Routine:
    """For a method that takes the root's graph. In C, the other ranks may pass their distributed graph for it."""
    return lambda arguments: Code(
        f"{{dgraph}}.{method}({'None' if arguments['graph'] == arguments['dgraph'] else '{graph}'})"
    )


PLACEHOLDER = re.compile(r"\{(\w+)\}")


def with_objects(text: str, arguments: Arguments) -> str:
    return PLACEHOLDER.sub(lambda match: variable_for(arguments[match[1]]), text)


def variable_for(name: str | None) -> str:
    """The prefix keeps an object apart from arguments, functions and keywords of the same name."""
    return "None" if name is None else "my_" + re.sub(r"\W", "_", name)


def output_name(variable: str) -> str:
    return "return" if variable == "returned" else variable
