"""The application: its themes, its commands, and the work that outlives any one screen."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from textual import events
from textual.app import SystemCommand
from textual.binding import Binding
from textual.screen import Screen

import gusum
from gusum_tui.arguments import Request
from gusum_tui.browser import keys
from gusum_tui.browser.base import BaseApp, Part
from gusum_tui.browser.jobs import Jobs
from gusum_tui.browser.library import Entry, Library
from gusum_tui.browser.screens.help import Help
from gusum_tui.browser.screens.main import MainScreen
from gusum_tui.browser.themes import DARK, LIGHT, Palette
from gusum_tui.browser.watching import Watcher
from gusum_tui.browser.widgets.panes import NARROW, WIDE


class Browser(BaseApp):
    TITLE = "GUSUM"
    CSS_PATH = "app.tcss"
    BINDINGS = keys.bound(keys.QUITTING)
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (NARROW, "-medium"), (WIDE, "-wide")]  # noqa: RUF012
    VERTICAL_BREAKPOINTS = [(0, "-short"), (34, "-tall")]  # noqa: RUF012
    NOTIFICATION_TIMEOUT = 4

    main: MainScreen

    def __init__(
        self,
        request: Request,
        piped: gusum.Document | gusum.GusumError | None = None,
        theme: str = DARK.name,
    ) -> None:
        super().__init__()
        self.animation_level = "none"  # the views correct their heights as they scroll
        self.jobs = Jobs(self)
        self.library = Library(request.paths, request.options, self.jobs, piped)
        self._request = request
        self._watcher = Watcher(
            self.library, lambda: self.main.reading.entry, lambda: self.call_later(self._rescan)
        )
        self.register_theme(DARK)
        self.register_theme(LIGHT)
        self.theme = theme if theme in self.available_themes else DARK.name
        if self.current_theme.ansi:
            self.theme = DARK.name
        for name, each in self.available_themes.items():
            if each.ansi:  # shades cannot be mixed from colours that only the terminal knows
                self.unregister_theme(name)
        self._restyle()

    def get_default_screen(self) -> MainScreen:
        self.main = MainScreen(self.library, combine=self._request.combine)
        return self.main

    def on_mount(self) -> None:
        self.theme_changed_signal.subscribe(self, lambda _: self._restyle())
        self.library.on_listed = self._listed
        self.library.scan()
        for warning in self._request.warnings:
            self.notify(gusum.one_line(warning), severity="warning", timeout=15)

    def on_unmount(self) -> None:
        self.stop_work()

    def stop_work(self) -> None:
        self._watcher.close()
        self.jobs.close()

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key | events.MouseScrollDown | events.MouseScrollUp):
            self.jobs.note_move()
        await super().on_event(event)

    def get_system_commands(self, screen: Screen[Any]) -> Iterable[SystemCommand]:
        """The keys that work on `screen`, by name."""
        own = {
            binding.action
            for kind in type(screen).__mro__
            for binding in vars(kind).get("BINDINGS", ())
            if isinstance(binding, Binding)
        }
        for group, bindings in keys.GROUPS.items():
            for key in bindings if group != "Moving" else keys.PANES[-2:]:
                if key.action in own and key.action != "app.command_palette":
                    about = f"{group} · {keys.key_names(key)[0]}".replace("[", r"\[")
                    yield SystemCommand(
                        key.description, about, partial(self.run_action, key.action, screen)
                    )
        yield SystemCommand("Pick a theme", "General", self.action_change_theme)

    def action_help(self) -> None:
        self.push_screen(Help())

    def action_toggle_theme(self) -> None:
        self.theme = LIGHT.name if self.current_theme.dark else DARK.name

    def _restyle(self) -> None:
        self.palette = Palette(self.get_css_variables(), dark=self.current_theme.dark)
        for screen in self.screen_stack:
            for part in screen.walk_children(Part):
                part.repaint()

    def _listed(self, changed: set[Entry]) -> None:
        self.main.library_listed(changed)
        if self.library.is_listed:
            self._watcher.follow(partial(self.run_worker, thread=True))

    def _rescan(self) -> None:
        self.library.scan()
