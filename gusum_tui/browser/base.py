"""What every pane and screen may ask of the application."""

from typing import Any, cast

from textual.app import App
from textual.dom import DOMNode

from gusum_tui.browser.jobs import Jobs
from gusum_tui.browser.themes import Palette


class BaseApp(App[None]):
    jobs: Jobs
    palette: Palette

    def notify(self, message: str, **options: Any) -> None:
        """Messages quote file names and documents, so they are never markup."""
        options["markup"] = False
        super().notify(message, **options)


class Part(DOMNode):
    """Goes last among a class's bases: Textual takes default styles from the first alone."""

    @property
    def jobs(self) -> Jobs:
        return cast(BaseApp, self.app).jobs

    @property
    def palette(self) -> Palette:
        return cast(BaseApp, self.app).palette

    def repaint(self) -> None:
        """Draw afresh, as after a change of theme."""
        self.refresh()
