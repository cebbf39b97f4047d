"""Gives a fresh process in milliseconds, where starting Python and importing the binding takes up to a second."""

from __future__ import annotations

import importlib
import os
import signal
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress

from binding import Message

_RENEW = 75
_CRASHES = (signal.SIGSEGV, signal.SIGBUS, signal.SIGABRT, signal.SIGFPE, signal.SIGILL)


def in_copies(work: Callable[[bool], bool], send: Callable[[Message], None], modules: Sequence[str]) -> None:
    """Runs `work` in a fork, and in another for as long as it crashes or gives True.

    `work` is told whether it is the first. Later ones find `modules` imported.
    """
    is_first = True
    while (child := os.fork()) != 0:
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        if -status in _CRASHES:
            send({"crashed": signal.Signals(-status).name})
            if not any('"renew"' in line for line in sys.stdin):
                return
        elif status != _RENEW:
            _end_with(status)
        is_first = False
        for name in modules:
            importlib.import_module(name)
    if work(is_first):
        os._exit(_RENEW)


def _end_with(status: int) -> None:
    if status < 0:
        with suppress(OSError):
            signal.signal(-status, signal.SIG_DFL)
        os.kill(os.getpid(), -status)
    os._exit(status)
