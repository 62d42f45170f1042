"""The line at the top of a screen, and the line of key hints and progress at its foot."""

import time
from collections.abc import Sequence
from functools import partial

from rich.text import Text
from textual.binding import Binding

import gusum
from gusum_tui.browser.jobs import Job
from gusum_tui.browser.widgets.lines import Lines
from gusum_tui.browser.wrapping import end_of, spread

_SPINNER, _BAR_CELLS = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏", 10

Hint = tuple[str, str]


class TitleBar(Lines):
    def __init__(self, subject: str = "") -> None:
        super().__init__()
        self._subject, self._facts = subject, ""

    def show(self, subject: str, facts: str = "") -> None:
        self._subject, self._facts = subject, facts
        self.refresh()

    def draw(self, width: int, height: int) -> list[Text]:
        palette = self.palette
        badge = Text.assemble((" GUSUM ", palette.badge), " ")
        facts = Text(f" {self._facts} " if 2 * len(self._facts) < width else "", palette.muted)
        subject = end_of(Text(self._subject), width - badge.cell_len - facts.cell_len - 1)
        subject.stylize(palette.strong)
        return [spread(badge + subject, facts, width)]


class StatusBar(Lines):
    def __init__(self, hints: Sequence[Hint] = ()) -> None:
        super().__init__()
        self._hints = hints
        self._progress = Text()

    def on_mount(self) -> None:
        self._ticker = self.set_interval(0.1, self._tick)

    def wake(self) -> None:
        """A job has started. The bar sleeps while there is none."""
        if self.is_mounted:
            self._ticker.resume()

    def show(self, hints: Sequence[Hint]) -> None:
        self._hints = hints
        self.refresh()

    def draw(self, width: int, height: int) -> list[Text]:
        right = self._progress + self._hint("?", "help")
        left = Text()
        for key, label in self._hints:
            if left.cell_len + len(key + label) + 3 < width - right.cell_len:
                left += self._hint(key, label)
        return [spread(left, right, width)]

    def _hint(self, key: str, label: str) -> Text:
        [binding] = Binding.make_bindings([({"esc": "escape", "↵": "enter"}.get(key, key[0]), "")])
        press = self.clickable(partial(self.app.simulate_key, binding.key))
        return Text.assemble(
            (f" {key} ", self.palette.accent + press), (f"{label} ", self.palette.muted + press)
        )

    def _tick(self) -> None:
        jobs = self.jobs
        slow = [job for name, job in jobs.running.items() if job.label and jobs.is_slow(name)]
        job = min(slow, key=lambda job: (job.background, -job.begins), default=None)
        progress = self._described(job) if job else Text()
        if progress != self._progress:
            self._progress = progress
            self.refresh()
        if not self.jobs.running:
            self._ticker.pause()

    def _described(self, job: Job) -> Text:
        palette, step = self.palette, job.progress
        label, (done, total) = job.label, job.counted or (0, 0)
        if step and (step.announce or not job.counted):
            label, done, total = gusum.one_line(step.task), step.done, step.total
        elif job.counted:
            label += f" {done:,}/{total:,}"
        filled = round(_BAR_CELLS * done / total) if total else 0
        return Text.assemble(
            (_SPINNER[int(time.monotonic() * 10) % len(_SPINNER)], palette.primary),
            (f" {label} ", palette.text),
            ("━" * filled, palette.primary),
            ("━" * (_BAR_CELLS - filled) * bool(total) + " ", palette.faint),
        )
