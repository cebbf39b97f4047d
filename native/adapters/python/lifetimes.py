"""Lets go of what a caller need not keep, so that a binding which fails to keep it shows at once."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from binding import PLACEHOLDER, Code, Message, variable_for

WAYS = {"references": ["dropped"]}

COLLECT = '''\
def collect(*lengths):
    """Frees what is unreachable, and writes over it. NumPy keeps up to 7 small buffers of each size for later use."""
    import gc

    gc.collect()
    for length in lengths:
        [numpy.full(length, 0x55555555, dtype=Num) for _ in range(7)]
'''

# NumPy hands larger buffers back to the allocator, which the harness has told to write over them.
_MOST_CELLS_KEPT = 256


def after_each(
    calls: Sequence[Message], codes: Sequence[Code], ways: Mapping[str, str]
) -> list[tuple[list[str], set[int]]]:
    """For each call: the variables to delete after it, and the lengths of the arrays that may then be free."""
    lengths = [_lengths_in(call) for call in calls]
    if ways.get("references") != "dropped":
        return [([], own) for own in lengths]
    everything = set[int]().union(*lengths)
    dropped = _dropped(calls, codes)
    return [(names, everything if names else own) for names, own in zip(dropped, lengths)]


def _lengths_in(call: Message) -> set[int]:
    return {len(value) for value in call["args"].values() if type(value) is list and len(value) < _MOST_CELLS_KEPT}


def _dropped(calls: Sequence[Message], codes: Sequence[Code]) -> list[list[str]]:
    """An object goes after its last use, if one that it met in a call is used later."""
    # No object rests on a strategy.
    objects = [
        {variable_for(call["args"][name]) for name in PLACEHOLDER.findall(code.text) if name != "strategy"} - {"None"}
        for call, code in zip(calls, codes)
    ]
    last = {name: at for at, names in enumerate(objects) for name in names}
    outlived = {name for names in objects for name in names if any(last[other] > last[name] for other in names)}
    return [
        sorted(name for name in names if last[name] == at and name in outlived and not code.text.startswith("del "))
        for at, (code, names) in enumerate(zip(codes, objects))
    ]
