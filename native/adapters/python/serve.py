"""Speaks the protocol of docs/adapters.md for a Python binding."""

from __future__ import annotations

import gc
import json
import os
import sys
from typing import Any

import lifetimes
from binding import Binding, Message, Unsupported
from renewal import in_copies
from reproducer import reproducer
from run import run


def _plain(value: Any) -> Any:
    """A binding may give the numbers of NumPy or of ctypes."""
    return value.tolist() if hasattr(value, "tolist") else value.value


_STRICT = json.JSONEncoder(allow_nan=False, default=_plain, separators=(",", ":"))


def serve(binding: Binding) -> None:
    # Whatever Python or C code prints goes to standard error, where it cannot split a reply.
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)

    def send(message: Message) -> None:
        replies.write(f"{_encoded(message)}\n".encode())
        replies.flush()

    prelude: dict[str, Any] = {}
    exec(binding.prelude, prelude)
    hello = _hello(binding, collects="collect" in prelude)

    def answer(is_first: bool) -> bool:
        """Whether a fresh process was asked for."""
        send({**hello, "pid": os.getpid()} if is_first else {"protocol": 1, "pid": os.getpid()})
        for line in sys.stdin:
            request = json.loads(line)
            if "renew" in request:
                return True
            if "reproduce" in request:
                send(_reproduce(binding, request["reproduce"]))
            for case in request.get("cases", []):
                # The collector runs after many a call, and need not walk the modules and this batch each time.
                gc.freeze()
                send({"id": case["id"], **run(binding, case, prelude.copy())})
                gc.collect()
        return False

    if hello["renews"]:
        in_copies(answer, send, binding.loaded_late)
    else:
        answer(True)


def _hello(binding: Binding, collects: bool) -> Message:
    ways = {topic: [*ways] for topic, ways in binding.ways.items()}
    return {
        **binding.hello,
        "protocol": 1,
        "language": "python",
        # A fork would not be a rank.
        "renews": "rank" not in binding.hello,
        "routines": [*binding.routines],
        "features": [*binding.hello.get("features", []), "references", "early-stop", "statuses", "threads"],
        "ways": {**ways, **lifetimes.WAYS} if collects else ways,
    }


def _reproduce(binding: Binding, case: Message) -> Message:
    try:
        return {"id": case["id"], "source": reproducer(binding, case)}
    except Unsupported as reason:
        return {"id": case["id"], "unsupported": str(reason)}


def _encoded(message: Message) -> str:
    try:
        return _STRICT.encode(message)
    except ValueError:
        # JSON has no NaN and no infinity.
        return json.dumps(json.loads(json.dumps(message, default=_plain), parse_constant=lambda _: None))
