"""The theme, which is kept from one run to the next beside the user's settings."""

import os
from contextlib import suppress
from pathlib import Path

import gusum
from gusum_tui.browser.themes import DARK, LIGHT


def _theme_file() -> Path:
    return gusum.user_settings_path().with_name("theme")


def preferred_theme() -> str:
    with suppress(OSError, ValueError):
        return os.environ.get("TEXTUAL_THEME") or _theme_file().read_text("utf-8").strip()
    is_light = os.environ.get("COLORFGBG", "").rpartition(";")[2] in ("7", "15")
    return LIGHT.name if is_light else DARK.name


def remember_theme(name: str) -> None:
    with suppress(OSError):
        _theme_file().parent.mkdir(parents=True, exist_ok=True)
        _theme_file().write_text(name + "\n", "utf-8")
