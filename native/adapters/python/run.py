"""Runs one case."""

from __future__ import annotations

import os
import re
from functools import cache
from types import CodeType
from typing import Any

from binding import MISTAKES, Binding, Code, Message, Unsupported
from compiled import template_of
from lifetimes import after_each


def run(binding: Binding, case: Message, variables: dict[str, Any]) -> Message:
    calls, ways = case["calls"], case.get("ways", {})
    codes: list[Code] = []
    obstacle = None
    try:
        codes = [binding.code_for(call, ways) for call in calls]
    except Unsupported as reason:
        obstacle = str(reason)
    if obstacle := binding.agree(obstacle):
        return {"unsupported": obstacle}
    _set_threads(case.get("threads", 1), case.get("deterministic", False))
    exec(_compiled(binding.opening(ways)), variables)
    try:
        return _make_calls(binding, case, codes, variables)
    except Unsupported as reason:
        return {"unsupported": str(reason)}
    finally:
        binding.release(variables)


def _make_calls(binding: Binding, case: Message, codes: list[Code], variables: dict[str, Any]) -> Message:
    results: list[Message] = []
    calls = case["calls"]
    for call, code, (dropped, lengths) in zip(calls, codes, after_each(calls, codes, case.get("ways", {}))):
        if "ifSucceeded" in call and _status(results[call["ifSucceeded"]]) != 0:
            results.append({})
            continue
        result = _make_call(binding, call, code, results, variables)
        if "raised" in result and (not call.get("mayFail") or result.pop("mistake")):
            return {"results": results, "error": result["raised"]}
        results.append(result)
        for name in dropped:
            variables.pop(name, None)
        if (dropped or lengths) and "collect" in variables:
            variables["collect"](*lengths)
        if "stopUnless" in call and _status(result, call["stopUnless"]) != call["stopUnless"]:
            break
    return {"results": results}


def _make_call(
    binding: Binding, call: Message, code: Code, results: list[Message], variables: dict[str, Any]
) -> Message:
    arguments = call["args"]
    statements = template_of(code.text, code.gives).statements(arguments)
    for name in statements.reads:
        value = arguments[name]
        if type(value) is dict:
            if value["output"] not in results[value["call"]]:
                raise Unsupported(f"an earlier call does not give {value['output']}")
            value = results[value["call"]][value["output"]]
        variables[name] = value
    try:
        exec(statements.code, variables)
    except Exception as error:
        if any(re.search(pattern, str(error)) for pattern in binding.refusals):
            raise Unsupported(re.sub(r"'.*'", "…", re.sub(r"\d+", "N", str(error)))) from None
        return {"raised": f"{type(error).__name__}: {error}", "mistake": isinstance(error, MISTAKES)}
    return {output: variables[name] for output, name in statements.gives}


def _status(result: Message, unstated: int = 0) -> object:
    return None if "raised" in result else result.get("return", unstated)


def _set_threads(count: int, deterministic: bool) -> None:
    """Scotch reads these variables at each call that has no context."""
    os.putenv("SCOTCH_PTHREAD_NUMBER", str(count))
    if deterministic:
        os.putenv("SCOTCH_DETERMINISTIC", "1")
    else:
        os.unsetenv("SCOTCH_DETERMINISTIC")


@cache
def _compiled(text: str) -> CodeType:
    return compile(text, "<case>", "exec")
