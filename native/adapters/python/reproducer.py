"""Prints a case as a standalone Python program."""

from __future__ import annotations

import re
import textwrap
from typing import Any

from binding import Binding, output_name, with_objects
from compiled import Statements

HEADER = """\
# Calls {name} {version} as the failing case did, and prints what it gives.
# Run it with SCOTCH_PTHREAD_NUMBER=1: with more threads, results may differ.
"""


def reproducer(binding: Binding, calls: list[dict[str, Any]]) -> str:
    references = [value for call in calls for value in call["args"].values() if isinstance(value, dict)]
    paragraphs: list[str] = []
    last_lines: list[str] = []
    for at, call in enumerate(calls):
        code = binding.code_for(call["routine"], call["args"])
        reads = Statements(code.text, code.gives, call["args"]).reads
        lines = [_assignment(name, call["args"][name]) for name in reads]
        lines.append(with_objects(code.text, call["args"]))
        for name in code.gives.split():
            reference = {"call": at, "output": output_name(name)}
            shown = _kept(reference) if code.filled_later else name
            printing = f'print("{call["routine"]}: {name} =", repr({shown}))'
            (last_lines if code.filled_later else lines).append(printing)
            if code.filled_later or reference in references:
                lines.append(f"{_kept(reference)} = {name}")
        if "stopUnless" in call and "returned" in code.gives.split():
            lines.append(f"if returned != {call['stopUnless']}:\n    raise SystemExit")
        paragraphs.append("\n".join(lines).strip())
    body = "\n\n".join(filter(None, [*paragraphs, "\n".join(last_lines)]))
    return f"{HEADER.format(**binding.hello)}{_needed(binding.prelude, body)}\n\n\n{body}\n"


def _needed(prelude: str, body: str) -> str:
    """The prelude, whose parts are two blank lines apart, without the functions that nothing names."""
    kept: list[str] = []
    for part in reversed(prelude.strip().split("\n\n\n")):
        function = re.match(r"def (\w+)", part)
        if not function or any(re.search(rf"(?<![\w.]){function[1]}\b", text) for text in [body, *kept]):
            kept.insert(0, part)
    return "\n\n\n".join(kept)


def _assignment(name: str, value: object) -> str:
    if isinstance(value, dict):
        return f"{name} = {_kept(value)}"
    if isinstance(value, list):
        return textwrap.fill(f"{name} = {value!r}", 100, subsequent_indent="    ")
    return f"{name} = {value!a}"


def _kept(reference: dict[str, Any]) -> str:
    return f"{reference['output']}_{reference['call']}"
