"""Every setting, defined once for the API, the command, settings files and editors."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from typing import Any, NamedTuple

from gusum.errors import OptionError, unknown_name

_LENGTHS = ("sentences", "words", "percent")
_KIND_NAMES = {
    int: "a whole number",
    float: "a number",
    bool: "true or false",
    str: "text",
    list: "a list of names",
}


class Setting(NamedTuple):
    """What front ends need in order to offer one of the `Options`."""

    attribute: str
    default: object
    group: str
    kind: type
    metavar: str
    help: str
    choices: tuple[str, ...]
    user_only: bool
    """It names a file to load, so a project's settings, being someone else's, may not set it."""

    @property
    def name(self) -> str:
        """The spelling in commands, files and editors."""
        return self.attribute.rstrip("_").replace("_", "-")


def _setting(
    group: str,
    kind: type,
    metavar: str,
    help: str,
    choices: tuple[str, ...] = (),
    user_only: bool = False,
) -> dict[str, Any]:
    return {"about": (group, kind, metavar, help, choices, user_only)}


# fmt: off
@dataclass(frozen=True, kw_only=True)
class Options:
    """How to summarize. Wrong values raise `OptionError` at once."""

    sentences: int | None = field(default=None, metadata=_setting(
        "length", int, "N", "at most N sentences (default: a few, more for a longer document)"))
    words: int | None = field(default=None, metadata=_setting(
        "length", int, "N", "at most N words"))
    percent: float | None = field(default=None, metadata=_setting(
        "length", float, "P", "at most P percent of the prose's characters"))
    sections: bool = field(default=False, metadata=_setting(
        "length", bool, "", "one summary, of that length, for each section"))

    method: str = field(default="gusum-plus", metadata=_setting(
        "method", str, "NAME", "how sentences are chosen"))
    query: str | None = field(default=None, metadata=_setting(
        "method", str, "TEXT", "favour sentences that answer TEXT"))
    embedder: str | None = field(default=None, metadata=_setting(
        "method", str, "NAME", "static, minilm, tfidf, or sbert:MODEL (a hub name or a folder)"))
    topics: str | None = field(default=None, metadata=_setting(
        "method", str, "NAME", "cover topics in turn: none, paragraph, texttiling, lda or themes"))
    features: bool = field(default=True, metadata=_setting(
        "method", bool, "", "method gusum: weigh sentences by their four features"))
    distance: str = field(default="cosine", metadata=_setting(
        "method", str, "NAME", "method gusum: how sentences are compared", ("cosine", "euclidean")))
    tagger: str = field(default="capitals", metadata=_setting(
        "method", str, "NAME", "method gusum: how proper nouns are found", ("capitals", "nltk")))

    from_: str | None = field(default=None, metadata=_setting(
        "input", str, "FORMAT", "input format (default: by extension, else markdown)"))
    language: str | None = field(default=None, metadata=_setting(
        "input", str, "CODE", "the document's language, such as de (default: detected)"))

    wesm: bool = field(default=False, metadata=_setting(
        "quality", bool, "", "add the WESM score, beside that of the opening sentences"))
    measure: Sequence[str] = field(default=(), metadata=_setting(
        "quality", list, "NAME", "add another measure: js, kl or cosine (may be repeated)"))
    vectors: str | os.PathLike[str] | None = field(default=None, metadata=_setting(
        "quality", str, "FILE", "Word2Vec or GloVe vectors for WESM", user_only=True))

    model_dir: str | os.PathLike[str] | None = field(default=None, metadata=_setting(
        "model", str, "DIR", "a folder that holds the model, in place of a download",
        user_only=True))
    offline: bool = field(default=False, metadata=_setting(
        "model", bool, "", "never download a model"))
    # fmt: on

    def __post_init__(self) -> None:
        for setting in SETTINGS:
            value = getattr(self, setting.attribute)
            if value is not setting.default:
                object.__setattr__(self, setting.attribute, _checked(setting, value))
        if len(lengths := [name for name in _LENGTHS if getattr(self, name) is not None]) > 1:
            raise OptionError(f"give one length, not both {lengths[0]} and {lengths[1]}")
        if lengths and not getattr(self, lengths[0]) > 0:
            raise OptionError(f"{lengths[0]} must be more than 0")
        if self.percent is not None and self.percent > 100:
            raise OptionError("percent must be at most 100")

    def updated(self, changes: Mapping[str, object]) -> "Options":
        """A copy with `changes`, spelt as in Python or in files. A length replaces the old one."""
        values: dict[str, Any] = {find_setting(key).attribute: changes[key] for key in changes}
        if any(values.get(name) is not None for name in _LENGTHS):
            values = dict.fromkeys(_LENGTHS) | values
        return replace(self, **values)


SETTINGS = tuple(
    Setting(each.name, each.default, *each.metadata["about"]) for each in fields(Options)
)


def find_setting(name: str) -> Setting:
    for setting in SETTINGS:
        if name in (setting.name, setting.attribute):
            return setting
    raise unknown_name("setting", str(name), (setting.name for setting in SETTINGS))


def _checked(setting: Setting, value: object) -> object:
    if isinstance(value, os.PathLike):
        value = os.fspath(value)
    if setting.kind is list:
        names = [value] if isinstance(value, str) else value
        if isinstance(names, list | tuple) and all(isinstance(name, str) for name in names):
            return tuple(names)
    elif setting.choices and isinstance(value, str):
        if value.lower() not in setting.choices:
            raise unknown_name(setting.name, value, setting.choices)
        return value.lower()
    elif isinstance(value, bool) == (setting.kind is bool) and isinstance(
        value, int | float if setting.kind is float else setting.kind
    ):
        return value
    raise OptionError(f"{setting.name} must be {_KIND_NAMES[setting.kind]}, not {value!r}")
