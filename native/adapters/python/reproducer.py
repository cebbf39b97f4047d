"""Prints a case as a test that fails until the fault is mended. It also runs as a program."""

from __future__ import annotations

import re
import textwrap
from itertools import groupby

import expectations
from binding import MISTAKES, Binding, Code, Message, output_name, with_objects
from compiled import Statements
from expectations import kept, references_in
from lifetimes import after_each

TEST = """\
# A case that {name} {version} fails. {how}
{prelude}


def test_case():
{body}


if __name__ == "__main__":
    test_case()
"""


def reproducer(binding: Binding, case: Message) -> str:
    calls, ways = case["calls"], case.get("ways", {})
    codes = [binding.code_for(call, ways) for call in calls]
    expected = case.get("expect", [])
    places = [_place_of(one, calls, codes) for one in expected]
    wanted = [value for call in calls for value in call["args"].values() if type(value) is dict]
    wanted += [{"call": call["ifSucceeded"], "output": "return"} for call in calls if "ifSucceeded" in call]
    wanted += [reference for one in expected for reference in references_in(one)]

    def asserts(place: int | None) -> list[str]:
        due = [one for one, at in zip(expected, places) if at == place]
        return [f"assert {expectations.condition(one)}, {case['claim']!a}" for one in due]

    collects = "def collect(" in binding.prelude
    paragraphs = []
    for at, (call, code, (dropped, lengths)) in enumerate(zip(calls, codes, after_each(calls, codes, ways))):
        lines = [*_call_lines(call, code, at, wanted), *asserts(at), *(f"del {name}" for name in dropped)]
        if collects and (dropped or lengths):
            lines.append(f"collect({', '.join(map(str, sorted(lengths)))})")
        if "stopUnless" in call and (call.get("mayFail") or "returned" in code.gives.split()):
            lines.append(f"if returned != {call['stopUnless']}:\n    return")
        text = "\n".join(lines).strip()
        paragraphs.append(_under(f"if return_{call['ifSucceeded']} == 0:", text) if "ifSucceeded" in call else text)
    shared = [one for expectation, at in zip(expected, places) if at is None for one in references_in(expectation)]
    parts = [_opening(binding, case), *_by_rank(calls, paragraphs), *_broadcasts(calls, shared), *asserts(None)]
    body = textwrap.indent("\n\n".join(filter(None, parts)), "    ")
    ranks = 1 + max(call.get("rank", -1) for call in calls)
    how = f"Run it under mpirun -n {ranks}." if ranks else "Run it with pytest, or by itself."
    imports = "" if "import os\n" in binding.prelude else "import os\n"
    prelude = _needed(f"{imports}{binding.prelude.strip()}\n\n\n{expectations.DEFINITIONS}", body)
    return TEST.format(**binding.hello, how=how, prelude=prelude, body=body)


def _place_of(expectation: Message, calls: list[Message], codes: list[Code]) -> int | None:
    """The call after which it is asserted, or None for the end."""
    sources = [reference["call"] for reference in references_in(expectation)]
    is_late = any(codes[at].filled_later for at in sources) or len({calls[at].get("rank") for at in sources}) > 1
    return None if is_late else max(sources)


def _opening(binding: Binding, case: Message) -> str:
    lines = [f'os.environ["SCOTCH_PTHREAD_NUMBER"] = "{case.get("threads", 1)}"']
    if case.get("deterministic"):
        lines.append('os.environ["SCOTCH_DETERMINISTIC"] = "1"')
    return "\n".join([*lines, binding.opening(case.get("ways", {}))]).strip()


def _call_lines(call: Message, code: Code, at: int, wanted: list[Message]) -> list[str]:
    reads = Statements(code.text, code.gives, call["args"]).reads
    gives = code.gives.split()
    text = with_objects(code.text, call["args"])
    if call.get("mayFail"):
        text = text if "returned" in gives else f"{text}\nreturned = 0"
        gives = [*dict.fromkeys([*gives, "returned"])]
        blank = " = ".join(gives)
        mistakes = ", ".join(kind.__name__ for kind in MISTAKES)
        text = f"{_under('try:', text)}\nexcept ({mistakes}):\n    raise\nexcept Exception:\n    {blank} = 1"
    references = {name: {"call": at, "output": output_name(name)} for name in gives}
    keeping = [f"{kept(reference)} = {name}" for name, reference in references.items() if reference in wanted]
    return [*(_assignment(name, call["args"][name]) for name in reads), text, *keeping]


def _by_rank(calls: list[Message], paragraphs: list[str]) -> list[str]:
    blocks = []
    for rank, own in groupby(zip(calls, paragraphs), key=lambda pair: pair[0].get("rank")):
        text = "\n\n".join(paragraph for _, paragraph in own if paragraph)
        blocks.append(text if rank is None else _under(f"if MPI.COMM_WORLD.rank == {rank}:", text))
    return blocks


def _broadcasts(calls: list[Message], references: list[Message]) -> list[str]:
    owners = {kept(reference): calls[reference["call"]].get("rank") for reference in references}
    return [
        f"{name} = MPI.COMM_WORLD.bcast({name} if MPI.COMM_WORLD.rank == {rank} else None, {rank})"
        for name, rank in owners.items()
        if rank is not None
    ]


def _under(head: str, block: str) -> str:
    return f"{head}\n{textwrap.indent(block, '    ')}"


def _needed(prelude: str, body: str) -> str:
    """The prelude, whose parts are two blank lines apart, without the functions that nothing names."""
    parts = {part: re.match(r"def (\w+)", part) for part in prelude.strip().split("\n\n\n")}
    needed = [part for part, function in parts.items() if not function]
    texts = [body]
    for text in texts:
        named = [part for part, name in parts.items() if name and re.search(rf"(?<![\w.]){name[1]}\b", text)]
        texts += [part for part in named if part not in needed]
        needed += named
    return "\n\n\n".join(part for part in parts if part in needed)


def _assignment(name: str, value: object) -> str:
    if isinstance(value, dict):
        return f"{name} = {kept(value)}"
    if isinstance(value, list):
        return textwrap.fill(f"{name} = {value!r}", 100, subsequent_indent="    ")
    return f"{name} = {value!a}"
