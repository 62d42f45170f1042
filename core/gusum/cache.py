"""Work that is done once: in-memory caches, which never change a result."""

import sys
from collections.abc import Callable
from functools import lru_cache, wraps
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec, TypeVar

P = ParamSpec("P")
R = TypeVar("R")

if TYPE_CHECKING or sys.version_info >= (3, 12):
    from functools import cached_property as cached_property
else:

    class cached_property:  # noqa: N801
        """Python 3.11's shares one lock among all instances, so a huge document stalls the rest."""

        def __init__(self, compute: Callable[..., object]) -> None:
            self._compute, self.__doc__ = compute, compute.__doc__

        def __get__(self, instance: object, owner: type) -> object:
            if instance is None:
                return self
            return vars(instance).setdefault(self._compute.__name__, self._compute(instance))


text_caches: list[Any] = []
"""Every cache below, for benchmarks to empty."""


def cached_by_text(
    entries: int, longest: int
) -> Callable[[Callable[Concatenate[str, P], R]], Callable[Concatenate[str, P], R]]:
    """Remember results by their text. Texts over `longest` are not kept, which bounds memory."""

    def decorate(compute: Callable[Concatenate[str, P], R]) -> Callable[Concatenate[str, P], R]:
        remembered: Callable[..., R] = lru_cache(entries)(compute)
        text_caches.append(remembered)

        @wraps(compute)
        def call(text: str, /, *args: P.args, **kwargs: P.kwargs) -> R:
            return (remembered if len(text) <= longest else compute)(text, *args, **kwargs)

        return call

    return decorate
