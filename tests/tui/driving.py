"""Driving the interface as a user does: press keys, wait for the work, read the screen."""

import asyncio
import shutil
import time
from contextlib import asynccontextmanager
from pathlib import Path

import gusum
from gusum_tui.arguments import Request
from gusum_tui.browser.app import Browser

HARBOUR = Path(__file__).with_name("harbour")
SHORE = "harbour/proposals/shore-power.md"
LARGE, SMALL = (160, 50), (80, 24)
PATIENCE = 120


def copy_harbour(folder):
    shutil.copytree(HARBOUR, folder / "harbour")
    shutil.copy(
        HARBOUR.parents[1] / "fixtures/tide_gauges.md", folder / "harbour/proposals/tide-gauges.md"
    )


def browser(*paths, piped=None, combine=False, warnings=(), **options):
    request = Request(
        "browse", list(map(str, paths)), gusum.Options(**options), warnings, combine=combine
    )
    app = Browser(request, piped)
    app.NOTIFICATION_TIMEOUT = PATIENCE
    return app


class User:
    def __init__(self, pilot):
        self.pilot, self.app, self.main = pilot, pilot.app, pilot.app.main
        self.reader, self.reading = self.main.reader, self.main.reading

    async def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, (
                f"still waiting, with this on screen:\n{self.screen()}"
            )
            await asyncio.sleep(0.01)

    async def settle(self):
        """Wait until no job is running, and no message could start one."""
        while True:
            await self.until(lambda: not self.app.jobs.running)
            started = self.app.jobs.started
            await self.pilot.pause()
            await self.pilot.pause()
            if started == self.app.jobs.started:
                return

    async def press(self, *keys):
        for key in keys:
            await self.pilot.press(key)
            await self.settle()

    async def enter(self, key, text):
        """Open a prompt or a dialog with `key`, type `text`, and press Enter."""
        await self.press(key)
        await self.pilot.press(*text)
        await self.settle()
        await self.press("enter")

    async def click(self, widget, text, times=1):
        lines = self.lines(widget)
        y = next(y for y, line in enumerate(lines) if text in line.text)
        x = next(x for x in range(lines[y].cell_length) if lines[y].crop(x).text.startswith(text))
        await self.pilot.click(widget, offset=(x, y), times=times)
        await self.settle()

    def lines(self, widget):
        return widget.render_lines(widget.region.reset_offset)

    def text(self, widget):
        """What a pane shows, as one line without its frame."""
        rows = (line.text.strip("│▎▌ ") for line in self.lines(widget))
        return " ".join(" ".join(rows).split())

    def screen(self):
        return "\n".join(strip.text for strip in self.app.screen._compositor.render_strips())

    def notices(self):
        return [each.message for each in self.app._notifications]

    def listed(self):
        return [Path(hit.entry.path).name for hit in self.main.documents.rows]

    def summary(self):
        return [sentence.text for sentence in self.main.summary.sentences.rows]


@asynccontextmanager
async def browsing(*paths, size=LARGE, **options):
    async with browser(*paths, **options).run_test(size=size, notifications=True) as pilot:
        user = User(pilot)
        await user.settle()
        yield user


def expected(path, **options):
    return [sentence.text for sentence in gusum.summarize(Path(path), **options).sentences]
