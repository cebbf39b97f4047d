"""Writes what a reproducer asserts. docs/adapters.md lists the kinds."""

from __future__ import annotations

from typing import Any

from binding import Message

DEFINITIONS = '''\
def agrees(found, wanted):
    """Scotch leaves the cells unwritten in which `wanted` has None."""
    return all(cell is None or found[at : at + 1] == [cell] for at, cell in enumerate(wanted))
'''


def kept(reference: Message) -> str:
    """The variable that holds an output of an earlier call."""
    return f"{reference['output']}_{reference['call']}"


def references_in(expectation: Message) -> list[Message]:
    members = [expectation.get(key) for key in ("of", "undoes", "below")]
    return [one for member in members for one in (member if type(member) is list else [member]) if type(one) is dict]


def condition(expectation: Message) -> str:
    kind, of = expectation["kind"], expectation["of"]
    if kind == "unlike":
        return f"[{', '.join(map(kept, of))}] != {_written(expectation['values'])}"
    cells = kept(of)
    if kind == "equal":
        value = expectation["value"]
        return f"agrees({cells}, {value!a})" if type(value) is list and None in value else f"{cells} == {value!a}"
    if kind == "range":
        return f"all({expectation['min']} <= cell < {_written(expectation['below'])} for cell in {cells})"
    if kind == "differ":
        return f"all({cells}[one] != {cells}[other] for one, other in {expectation['across']})"
    base = expectation["base"]
    in_order = f"[{base} + at for at, _ in enumerate({cells})]"
    if kind == "permutation":
        return f"sorted({cells}) == {in_order}"
    return f"[{cells}[cell - {base}] for cell in {kept(expectation['undoes'])}] == {in_order}"


def _written(value: Any) -> str:
    return kept(value) if type(value) is dict else ascii(value)
