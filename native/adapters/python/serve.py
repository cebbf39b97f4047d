"""Speaks the protocol of docs/adapters.md for a Python binding."""

from __future__ import annotations

import gc
import json
import os
import re
import sys
from operator import attrgetter
from typing import Any

from binding import Binding, Unsupported
from compiled import template_of
from reproducer import reproducer

Message = dict[str, Any]
# Of a number of ctypes.
_VALUE = attrgetter("value")
_STRICT = json.JSONEncoder(allow_nan=False, default=_VALUE, separators=(",", ":"))


def serve(binding: Binding) -> None:
    # Whatever Python or C code prints goes to standard error, where it cannot split a reply.
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)

    def send(message: Message) -> None:
        replies.write(f"{_encoded(message)}\n".encode())
        replies.flush()

    prelude: dict[str, Any] = {}
    exec(binding.prelude, prelude)
    features = [*binding.hello.get("features", []), "references", "early-stop"]
    send({**binding.hello, "protocol": 1, "language": "python", "routines": [*binding.routines], "features": features})
    # The collector need not walk the imported modules again and again.
    gc.freeze()
    for line in sys.stdin:
        request = json.loads(line)
        if "reproduce" in request:
            send(_reproduce(binding, request["reproduce"]))
        for case in request.get("cases", []):
            send({"id": case["id"], **_run(binding, case["calls"], prelude.copy())})


def _reproduce(binding: Binding, case: Message) -> Message:
    try:
        return {"id": case["id"], "source": reproducer(binding, case["calls"])}
    except Unsupported as reason:
        return {"id": case["id"], "unsupported": str(reason)}


def _run(binding: Binding, calls: list[Message], variables: dict[str, Any]) -> Message:
    try:
        codes = [binding.code_for(call["routine"], call["args"]) for call in calls]
    except Unsupported as reason:
        return {"unsupported": str(reason)}
    results: list[Message] = []
    try:
        for call, code in zip(calls, codes):
            arguments = call["args"]
            statements = template_of(code.text, code.gives).statements(arguments)
            for name in statements.reads:
                value = arguments[name]
                if type(value) is dict:
                    if value["output"] not in results[value["call"]]:
                        return {"unsupported": f"{calls[value['call']]['routine']} does not give {value['output']}"}
                    value = results[value["call"]][value["output"]]
                variables[name] = value
            try:
                exec(statements.code, variables)
            except Exception as error:
                if any(re.search(pattern, str(error)) for pattern in binding.refusals):
                    return {"unsupported": re.sub(r"\d+", "N", str(error))}
                return {"results": results, "error": f"{type(error).__name__}: {error}"}
            results.append({output: variables[name] for output, name in statements.gives} if statements.gives else {})
            if "stopUnless" in call and results[-1].get("return", call["stopUnless"]) != call["stopUnless"]:
                break
        return {"results": results}
    finally:
        binding.release(variables)


def _encoded(message: Message) -> str:
    try:
        return _STRICT.encode(message)
    except ValueError:
        # JSON has no NaN and no infinity.
        return json.dumps(json.loads(json.dumps(message, default=_VALUE), parse_constant=lambda _: None))
