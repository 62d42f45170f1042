"""Plugins, built-in ones included: found through entry points, and loaded on first use."""

from functools import cache
from importlib import import_module
from operator import attrgetter
from typing import Any, Literal

from gusum.entry_points import entry_points
from gusum.errors import GusumError, PluginError, unknown_name

Group = Literal["parsers", "embedders", "rankers", "topics", "measures"]

_KINDS = {
    "parsers": "format",
    "embedders": "embedder",
    "rankers": "ranker",
    "topics": "topic scheme",
    "measures": "measure",
}


def plugin_names(group: Group) -> list[str]:
    """The names installed in `group`. Nothing is loaded."""
    return list(entry_points().get(group, {}))


def registered_name(group: Group, name: str) -> str:
    """`name` as its plugin spells it."""
    names = plugin_names(group)
    for known in names:
        if known.lower() == name.lower():
            return known
    raise unknown_name(_KINDS[group], name, names)


@cache
def load(group: Group, name: str) -> Any:
    name = registered_name(group, name)
    target = entry_points()[group][name]
    module, _, attribute = target.partition(":")
    try:
        return attrgetter(attribute)(import_module(module))
    except GusumError:
        raise
    except Exception as error:
        raise PluginError(
            f"the {_KINDS[group]} plugin {name!r} ({target}) failed to load: {error!r}; "
            "update or uninstall it"
        ) from error
