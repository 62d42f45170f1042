"""A small panel of lines, on parts of which the user can click."""

from collections.abc import Callable

from rich.style import Style
from rich.text import Text
from textual import events
from textual.geometry import Region
from textual.strip import Strip

from gusum_tui.browser.widgets.drawn import Drawn
from gusum_tui.browser.wrapping import as_strip


class Lines(Drawn):
    """Its height is set by the style sheet, so new content never moves its neighbours."""

    def __init__(self, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self._strips: list[Strip] | None = None
        self._responses: list[Callable[[], object]] = []

    def draw(self, width: int, height: int) -> list[Text]:
        raise NotImplementedError

    def clickable(self, response: Callable[[], object]) -> Style:
        self._responses.append(response)
        return Style(meta={"response": len(self._responses) - 1})

    def render_lines(self, crop: Region) -> list[Strip]:
        self._strips = None
        return super().render_lines(crop)

    def strip_at(self, y: int) -> Strip:
        if self._strips is None:  # only now is it known that a line is out of date
            self._responses = []
            self._strips = [as_strip(line) for line in self.draw(*self.size)] if self.size else []
        return self._strips[y] if y < len(self._strips) else Strip([])

    def on_click(self, event: events.Click) -> None:
        number = event.style.meta.get("response")
        if number is not None and number < len(self._responses):
            self._responses[number]()
