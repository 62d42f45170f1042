"""Fetching the model in the background, with progress in the editor."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from uuid import uuid4

from lsprotocol import types
from pygls.exceptions import JsonRpcException
from pygls.progress import Progress

import gusum
from gusum_lsp.editor import Editor
from gusum_lsp.work.lanes import ProcessLane

_FIRST_WAIT, _LONGEST_WAIT = 15.0, 3600.0


class Model:
    def __init__(self, editor: Editor, progress: Progress, on_done: Callable[[], None]) -> None:
        self._editor, self._progress, self._on_done = editor, progress, on_done
        self._ready: set[object] = set()
        self._fetch: asyncio.Task[None] | None = None
        self._retry_at, self._wait = 0.0, _FIRST_WAIT

    @property
    def is_coming(self) -> bool:
        return self._fetch is not None

    def is_ready(self, options: gusum.Options) -> bool:
        return options.model_dir in self._ready

    async def look_for(self, options: gusum.Options) -> None:
        if self.is_ready(options) or self.is_coming:
            return
        if await asyncio.to_thread(gusum.model_is_ready, options):
            self._ready.add(options.model_dir)

    def without_waiting(self, options: gusum.Options) -> gusum.Options:
        """Options under which analysis never fetches or prepares the default model itself."""
        if options.embedder not in (None, "static", "minilm"):
            return options
        is_default = options.embedder is None and options.method.lower() == gusum.Options().method
        stand_in = {"embedder": "tfidf"} if is_default and not self.is_ready(options) else {}
        return options.updated({"offline": True, **stand_in})

    def want(self, options: gusum.Options) -> None:
        """After a failure, the next try waits for both its time and an edit: idle stays idle."""
        if not (self.is_ready(options) or self.is_coming) and time.monotonic() >= self._retry_at:
            self._fetch = asyncio.create_task(self._download(options))

    async def _download(self, options: gusum.Options) -> None:
        token, last = await self._begin(), ("", -1)

        def report(progress: gusum.Progress) -> None:
            nonlocal last
            now = (progress.task, 100 * progress.done // max(progress.total, 1))
            if token and now != last:
                value = types.WorkDoneProgressReport(message=now[0], percentage=now[1])
                self._progress.report(token, value)
            elif not token and progress.announce:
                self._editor.warn_once(progress.task)
            last = now

        if options.model_dir:  # it stands in place of a download, but its table may need making
            options = options.updated({"offline": True})
        try:
            await ProcessLane(idle_seconds=0).run(partial(gusum.download_model, options), report)
            self._ready.add(options.model_dir)
        except gusum.GusumError as error:
            self._retry_at = time.monotonic() + self._wait
            self._wait = min(2 * self._wait, _LONGEST_WAIT)
            self._editor.warn_once(f"the default method uses the embedder tfidf: {error}")
        if token:
            self._progress.end(token, types.WorkDoneProgressEnd())
        self._fetch = None
        self._on_done()

    async def _begin(self) -> str | None:
        if self._editor.can.progress:
            with suppress(JsonRpcException):
                await self._progress.create_async(token := str(uuid4()))
                self._progress.begin(token, types.WorkDoneProgressBegin("GUSUM", percentage=0))
                return token
        return None
