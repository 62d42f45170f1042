"""A widget that draws its own lines."""

from rich.style import Style
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from gusum_tui.browser.base import Part


class Drawn(Widget, Part):
    ALLOW_SELECT = False
    _paper = Style.null(), 0

    def strip_at(self, y: int) -> Strip:
        raise NotImplementedError

    def render_lines(self, crop: Region) -> list[Strip]:
        self._paper = self.rich_style, self.size.width  # too slow to look up for each line
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        style, width = self._paper
        return self.strip_at(y).apply_style(style).adjust_cell_length(width, style)
