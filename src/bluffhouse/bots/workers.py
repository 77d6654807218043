"""Numbered jobs on many processes, each result handed over the moment that it exists.

An executor would not do: it gives up every job when one process dies, and cannot stop a job that
has begun.
"""

import os
import sys
from collections.abc import Callable, Generator, Sequence
from contextlib import suppress
from multiprocessing import get_context, parent_process
from multiprocessing.connection import Connection, wait
from signal import SIG_IGN, SIGINT, signal
from threading import Thread
from typing import Any, TypeVar

from bluffhouse.refusal import Refused

T = TypeVar("T")

_MOST_ON_WINDOWS = 61


def as_finished(
    work: Callable[[int], T], numbers: Sequence[int], jobs: int
) -> Generator[T, None, None]:
    """After a failure, jobs with lower numbers are waited for, and the lowest failure is raised."""
    if jobs == 1:
        yield from map(work, numbers)
        return
    if sys.platform == "win32":
        jobs = min(jobs, _MOST_ON_WINDOWS)
    context, waiting, workers = get_context("spawn"), iter(numbers), {}
    busy: dict[Any, int] = {}
    failures: dict[int, Exception] = {}

    def assign(pipe: Any) -> None:
        if not failures and (number := next(waiting, None)) is not None:
            busy[pipe] = number
            # A worker that has died is found out when its pipe is read.
            with suppress(OSError):
                pipe.send(number)

    try:
        for _ in numbers[:jobs]:
            ours, theirs = context.Pipe()
            worker = context.Process(target=_serve, args=(work, theirs))
            worker.start()
            workers[ours] = worker
            theirs.close()
            assign(ours)
        while busy:
            is_needed = not failures or min(busy.values()) < min(failures)
            if not (ready := wait(list(busy), None if is_needed else 0)):
                break
            for pipe in ready:
                result, number = _receive(pipe), busy.pop(pipe)
                if isinstance(result, Exception):
                    failures[number] = result
                else:
                    assign(pipe)
                    yield result
    finally:
        for pipe, worker in workers.items():
            if pipe in busy:
                worker.kill()
            pipe.close()
        for worker in workers.values():
            worker.join()
    if failures:
        raise failures[min(failures)]


def _receive(pipe: Any) -> Any:
    try:
        return pipe.recv()
    except (EOFError, OSError):
        return Refused("bad_move", "A process died while its bots were playing.")


def _serve(work: Callable[[int], object], pipe: "Connection[object, int]") -> None:
    _follow_the_parent()
    with suppress(EOFError, ConnectionError):
        while True:
            number = pipe.recv()
            try:
                result = work(number)
            except Exception as error:
                result = error
            pipe.send(result)


def _follow_the_parent() -> None:
    """A worker leaves Ctrl-C for its parent to answer, and ends when that does, however it does."""

    def end_with_it() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal(SIGINT, SIG_IGN)
    Thread(target=end_with_it, daemon=True).start()
