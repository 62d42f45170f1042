"""Lanes run one job at a time. Cancelling the task that awaits a job stops the job."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TYPE_CHECKING, Any, TypeVar

import gusum

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from multiprocessing.process import BaseProcess

T = TypeVar("T")
Listener = Callable[[gusum.Progress], None]


class _Cancelled(BaseException):
    """Not an Exception, so that no handler in the engine or a plugin swallows it."""


class ThreadLane:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1)

    async def run(self, job: Callable[[], T], listener: Listener | None = None) -> T:
        """The result of `job`. Whatever goes wrong in it is raised as a `GusumError`."""
        loop, unwanted = asyncio.get_running_loop(), threading.Event()

        def on_progress(progress: gusum.Progress) -> None:
            if unwanted.is_set():
                raise _Cancelled
            if listener:
                loop.call_soon_threadsafe(listener, progress)

        try:
            return await loop.run_in_executor(self._thread, self._call, job, on_progress)
        finally:
            unwanted.set()

    def _call(self, job: Callable[[], T], on_progress: Listener) -> T:
        return _call_here(job, on_progress)


class ProcessLane(ThreadLane):
    """For work that holds the GIL or much memory. The process ends when it has been idle."""

    def __init__(self, idle_seconds: float) -> None:
        super().__init__()
        self._idle_seconds = idle_seconds
        self._retirement: asyncio.TimerHandle | None = None
        self._worker: tuple[BaseProcess, Connection[Any, Any]] | None = None

    async def run(self, job: Callable[[], T], listener: Listener | None = None) -> T:
        try:
            return await super().run(job, listener)
        finally:
            if self._retirement:
                self._retirement.cancel()
            self._retirement = asyncio.get_running_loop().call_later(
                self._idle_seconds, self._thread.submit, self._retire
            )

    def _call(self, job: Callable[[], T], on_progress: Listener) -> T:
        try:
            pipe = self._started()
            pipe.send(job)
            while isinstance(reply := pipe.recv(), gusum.Progress):
                try:
                    on_progress(reply)
                except _Cancelled:
                    pipe.send(None)
        except (EOFError, OSError):
            self._retire()
            raise gusum.GusumError("the worker process ended; is memory short?") from None
        if isinstance(reply, BaseException):
            raise reply
        result: T = reply
        return result

    def _started(self) -> "Connection[Any, Any]":
        if self._worker is None:
            context = multiprocessing.get_context("spawn")  # forking would copy held locks
            ours, theirs = context.Pipe()
            process = context.Process(target=_serve, args=(theirs,), daemon=True)
            process.start()
            theirs.close()
            self._worker = process, ours
        return self._worker[1]

    def _retire(self) -> None:
        if self._worker:
            (process, pipe), self._worker = self._worker, None
            pipe.close()
            process.kill()
            process.join()


def _call_here(job: Callable[[], T], on_progress: Listener) -> T:
    try:
        with gusum.progress_to(on_progress):
            return job()
    except gusum.GusumError:
        raise
    except Exception as error:
        raise gusum.GusumError(f"internal error: {error!r}") from error


def _serve(pipe: "Connection[Any, Any]") -> None:
    """The worker's loop. None from the server cancels the job in hand."""

    def on_progress(progress: gusum.Progress) -> None:
        if pipe.poll():
            raise _Cancelled
        pipe.send(progress)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            if job := pipe.recv():
                try:
                    pipe.send(_call_here(job, on_progress))
                except (gusum.GusumError, _Cancelled) as error:
                    pipe.send(error)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
