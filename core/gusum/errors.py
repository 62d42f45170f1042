"""Errors whose message is one line for the user: the cause and the remedy."""

from collections.abc import Iterable


class GusumError(Exception):
    """Base of every error that GUSUM raises on purpose."""


class OptionError(GusumError, ValueError):
    """An option or setting is unknown or has a wrong value."""


class InputError(GusumError):
    """A document or other input file cannot be read."""


class LimitError(InputError):
    """An input is past a stated limit of size or nesting."""


class LengthError(GusumError):
    """No sentence fits the length that was asked for."""


class ModelError(GusumError):
    """A model is absent, or does not know the document's language."""


class PluginError(GusumError):
    """A plugin failed to load, or broke its protocol."""


def unknown_name(kind: str, name: str, known: Iterable[str]) -> OptionError:
    """The error for a misspelt name, offering the nearest known one."""
    from difflib import get_close_matches

    spellings = {each.lower(): each for each in known}
    if nearest := get_close_matches(name.lower(), spellings, n=1, cutoff=0.5):
        return OptionError(f"unknown {kind} {name!r}; did you mean {spellings[nearest[0]]!r}?")
    return OptionError(f"unknown {kind} {name!r}; choose from {', '.join(spellings.values())}")


def missing_extra(need: str, extra: str) -> PluginError:
    """The error for a library that only an extra installs, with the command that installs it."""
    from gusum.installation import install_command

    return PluginError(f"{need} needs the extra '{extra}'; run: {install_command(extra)}")
