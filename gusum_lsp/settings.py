"""The editor's settings: the engine's, and those that say what to show."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

import gusum

_ORIGIN = "editor settings"
_HINTS = ("auto", "always", "never")


class Display(NamedTuple):
    summary_lens: bool = True
    section_lenses: bool = True
    lens_width: int = 100
    highlight: bool = True
    hints: str = "auto"
    symbols: bool = True
    wesm: bool = True
    min_words: int = 300
    exclude: tuple[str, ...] = ()
    debounce: int = 300


class Settings(NamedTuple):
    options: gusum.Options = gusum.Options()
    display: Display = Display()
    warnings: tuple[str, ...] = ()


_DISPLAY = {name.replace("_", "-"): name for name in Display._fields}
_NAMES = [*_DISPLAY, *(setting.name for setting in gusum.SETTINGS)]


def resolve(values: Mapping[str, object], path: Path | None) -> Settings:
    """The editor's `values` over the settings files. A bad one is left out, with a warning."""
    problems = []
    try:
        engine = gusum.load_settings(path and path.parent)
    except gusum.GusumError as error:
        problems.append(str(error))
        engine = _without_project()
    display = Display()
    for key, value in values.items():
        name = key.replace("_", "-").rstrip("-")
        try:
            if name not in _NAMES:
                raise gusum.unknown_name("setting", key, _NAMES)
            if value is None:
                continue
            if name in _DISPLAY:
                display = display._replace(**{_DISPLAY[name]: _checked(name, value)})
            else:
                # Editors merge the user's settings with the workspace's, so none is trusted.
                engine = engine.overlaid({name: value}, _ORIGIN, trusted=False)
        except gusum.GusumError as error:
            problems.append(f"{_ORIGIN}: {str(error).removeprefix(f'{_ORIGIN}: ')}")
    return Settings(engine.options, display, (*problems, *engine.warnings))


def _without_project() -> gusum.Settings:
    """A broken project file must not undo the user's own settings, such as `offline`."""
    try:
        return gusum.load_settings(None)
    except gusum.GusumError:
        return gusum.Settings(gusum.Options(offline=True))


def _checked(name: str, value: Any) -> Any:
    if name == "hints":
        if value not in _HINTS:
            raise gusum.unknown_name("hints value", str(value), _HINTS)
        return value
    if name == "exclude":
        globs = [value] if isinstance(value, str) else [] if value == {} else value  # Lua's {}
        if isinstance(globs, list) and all(isinstance(glob, str) for glob in globs):
            return tuple(globs)
        expected = "a list of globs"
    elif isinstance(Display._field_defaults[_DISPLAY[name]], bool):
        if isinstance(value, bool):
            return value
        expected = "true or false"
    else:
        least = 20 if name == "lens-width" else 0
        if type(value) is int and least <= value < 2**31:
            return value
        expected = f"a whole number, at least {least}"
    raise gusum.OptionError(f"{name} must be {expected}, not {value!r}")
