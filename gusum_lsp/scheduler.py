"""When and where documents are analysed. Each has one task, which a newer edit replaces."""

import asyncio
from collections.abc import Callable, Iterable
from functools import partial
from typing import Concatenate, ParamSpec, TypeVar

from pygls.progress import Progress

import gusum
from gusum_lsp import formats, settings
from gusum_lsp.buffer import Buffer
from gusum_lsp.editor import Editor
from gusum_lsp.model import Model
from gusum_lsp.work.digest import digest
from gusum_lsp.work.lanes import ProcessLane, ThreadLane
from gusum_lsp.work.overview import measure
from gusum_lsp.work.snapshot import Snapshot

P = ParamSpec("P")
T = TypeVar("T")

HUGE_BYTES = 300_000
"""Past this, the engine's native calls would hold the GIL long enough to delay other replies."""
_QUIET_BEFORE_WESM = 1.0


class Scheduler:
    def __init__(self, editor: Editor, progress: Progress, buffers: Iterable[Buffer]) -> None:
        self._editor, self._buffers = editor, buffers
        self.model = Model(editor, progress, self.reconfigure_all)
        self._quick, self._slow = ThreadLane(), ThreadLane()
        self._huge = ProcessLane(idle_seconds=60)

    def update(self, buffer: Buffer, delay: float = 0) -> None:
        self.stop(buffer)
        buffer.is_fresh.clear()
        buffer.shown = None
        buffer.task = asyncio.create_task(self._update(buffer, delay))

    def stop(self, buffer: Buffer) -> None:
        if buffer.task:
            buffer.task.cancel()

    def reconfigure_all(self) -> None:
        for buffer in self._buffers:
            buffer.is_configured, buffer.quality = False, None
            self.update(buffer)

    def lane(self, size: int, *, is_urgent: bool = True) -> ThreadLane:
        return self._huge if size > HUGE_BYTES else self._quick if is_urgent else self._slow

    def snapshot(self, buffer: Buffer) -> Snapshot:
        name, options = formats.name_of(buffer.uri), self.model.without_waiting(buffer.options)
        return Snapshot(bytes(buffer.text), name, buffer.text.encoding, options)

    async def run(
        self,
        buffer: Buffer,
        job: Callable[Concatenate[Snapshot, P], T],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """`job` on the buffer's present text."""
        work = partial(job, self.snapshot(buffer), *args, **kwargs)
        return await self.lane(buffer.text.size).run(work)

    async def _update(self, buffer: Buffer, delay: float) -> None:
        await asyncio.sleep(delay)
        found, problem = None, None
        try:
            if not buffer.is_configured:
                await self._configure(buffer)
            if buffer.format:
                await self.model.look_for(buffer.options)
                found = await self.run(buffer, digest, buffer.settings.display.min_words)
        except Exception as error:  # of any kind, or the replies held for this would never go
            problem = str(error)
            awaits_model = isinstance(error, gusum.ModelError)
            if awaits_model:
                self.model.want(buffer.options)
            if not (awaits_model and self.model.is_coming):
                self._editor.warn_once(f"{formats.name_of(buffer.uri)}: {problem}")
        # An edit would have cancelled this task, so `found` describes the present text.
        buffer.digest, buffer.problem = found, problem
        buffer.text.forget_edits()
        buffer.is_fresh.set()
        self._editor.redraw(buffer)
        if found and found.overview:
            options = buffer.options
            uses_model = buffer.settings.display.wesm or options.embedder != "tfidf"
            if found.language == "en" and uses_model:
                self.model.want(options)
            if buffer.settings.display.wesm and (self.model.is_ready(options) or options.vectors):
                await self._measure(buffer)

    async def _configure(self, buffer: Buffer) -> None:
        values = await self._editor.settings_for(buffer.uri)
        root = self._editor.root_of(buffer.path)
        buffer.settings = await asyncio.to_thread(settings.resolve, values, buffer.path)
        buffer.format = await asyncio.to_thread(formats.format_of, buffer.uri, buffer.language_id)
        buffer.is_configured = True
        for warning in buffer.settings.warnings:
            self._editor.warn_once(warning)
        try:
            if formats.is_excluded(buffer.path, buffer.settings.display.exclude, root):
                buffer.format = None
        except gusum.OptionError as error:
            self._editor.warn_once(str(error))

    async def _measure(self, buffer: Buffer) -> None:
        """Until this ends the last score stays, so that the top lens does not flicker."""
        await asyncio.sleep(_QUIET_BEFORE_WESM)
        lane = self.lane(buffer.text.size, is_urgent=False)
        try:
            buffer.quality = await lane.run(partial(measure, self.snapshot(buffer)))
        except gusum.GusumError as error:
            buffer.quality = gusum.Quality(notes=(f"no wesm: {error}",))
        self._editor.redraw(buffer)
