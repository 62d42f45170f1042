"""Settings files: the user's own, and those that came with a project."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

import platformdirs

from gusum.decoding import decode
from gusum.errors import GusumError, OptionError
from gusum.options import Options, find_setting
from gusum.pipeline import check_names


class Settings(NamedTuple):
    options: Options
    warnings: tuple[str, ...] = ()
    """One line for each setting that was ignored."""

    def overlaid(self, values: Mapping[str, object], origin: str, *, trusted: bool) -> "Settings":
        """These settings with `values` on top. Untrusted values may not name anything to load."""
        try:
            refused = [] if trusted else [key for key in values if _loads_files(key, values[key])]
            options = self.options.updated({k: v for k, v in values.items() if k not in refused})
            check_names(options)
        except OptionError as error:
            raise OptionError(f"{origin}: {error}") from None
        warnings = [
            f"{origin}: ignored {key}, which only the command or {user_settings_path()} may set"
            for key in refused
        ]
        return Settings(options, (*self.warnings, *warnings))


def user_settings_path() -> Path:
    chosen = os.environ.get("GUSUM_CONFIG_DIR")
    return Path(chosen or platformdirs.user_config_dir("gusum", appauthor=False), "gusum.toml")


def load_settings(folder: str | os.PathLike[str] | None = ".") -> Settings:
    """The user's settings, under those of the nearest project at or above `folder`, if any."""
    settings, own = Settings(Options()), user_settings_path()
    if values := _read_table(own):
        settings = settings.overlaid(values, str(own), trusted=True)
    if folder is None:
        return settings
    start = Path(os.path.abspath(folder))
    for parent in (start, *start.parents):
        for path in (parent / "gusum.toml", parent / "pyproject.toml"):
            if path != own and (values := _read_table(path)) is not None:
                return settings.overlaid(values, str(path), trusted=False)
    return settings


def _loads_files(key: str, value: object) -> bool:
    setting = find_setting(key)
    names_model = setting.name == "embedder" and ":" in str(value)
    allows_network = setting.name == "offline" and not value
    return setting.user_only or names_model or allows_network


def _read_table(path: Path) -> dict[str, Any] | None:
    if not os.path.isfile(path):
        return None
    try:
        text = decode(path.read_bytes())
        shared = path.name == "pyproject.toml"
        if shared and "gusum" not in text:
            return None
        import tomllib

        table = tomllib.loads(text)
        if shared:
            table = table.get("tool", {}).get("gusum")
        return None if table is None else dict(table)
    except (OSError, ValueError, TypeError, AttributeError, RecursionError, GusumError) as error:
        raise OptionError(f"{path}: cannot read these settings: {error}") from None
