"""Noticing that documents have been changed, added or removed."""

import os
import threading
from collections.abc import Callable

import gusum
from gusum_tui.browser.library import Entry, Library, stamp_of

_LOOK_MILLISECONDS = 500
_MOST_FOLDERS = 2000


class Watcher:
    """Watches the folders that hold documents, and not all that lies under them."""

    def __init__(
        self, library: Library, current: Callable[[], Entry | None], changed: Callable[[], object]
    ) -> None:
        self._library, self._current, self._changed = library, current, changed
        self._folders: list[str] = []
        self._stop = threading.Event()
        self._is_closed = False

    def follow(self, start: Callable[[Callable[[], None]], object]) -> None:
        """Have `start` run a new watch in a thread, if the library's folders are others now."""
        parents = (os.path.dirname(each.path) for each in self._library.entries if not each.piped)
        folders = list(dict.fromkeys([*self._library.roots, *parents]))[:_MOST_FOLDERS]
        if folders != self._folders and not self._is_closed:
            self._stop.set()
            stop = self._stop = threading.Event()
            self._folders = folders
            start(lambda: self._watch(folders, stop))

    def close(self) -> None:
        self._is_closed = True
        self._stop.set()

    def _watch(self, folders: list[str], stop: threading.Event) -> None:
        if stop.wait(_LOOK_MILLISECONDS / 1000):  # the first paint comes first
            return
        import watchfiles

        self._changed()  # for whatever happened before the watch began
        try:
            for changes in watchfiles.watch(
                *map(os.path.abspath, folders),
                watch_filter=lambda _, path: _may_matter(path),
                stop_event=stop,
                recursive=False,
                rust_timeout=_LOOK_MILLISECONDS,
                yield_on_timeout=True,
                ignore_permission_denied=True,
            ):
                if changes or self._is_stale():
                    self._changed()
        except (OSError, RuntimeError, ValueError):  # a folder has gone, or no watches are left
            while not stop.wait(_LOOK_MILLISECONDS / 1000):
                if self._is_stale():
                    self._changed()

    def _is_stale(self) -> bool:
        """Links and network drives send no events, so the open file is also looked at."""
        entry = self._current()
        if entry is None or entry.piped or entry not in self._library.entries:
            return False
        return stamp_of(entry.path) != entry.stamp


def _may_matter(path: str) -> bool:
    is_plain_name = not os.path.splitext(path)[1]  # a folder, README or .gitignore
    return is_plain_name or gusum.format_of(path) is not None
