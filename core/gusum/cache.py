"""The in-memory cache that makes an edit cost only its own paragraph."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Concatenate, ParamSpec, TypeVar

P = ParamSpec("P")
R = TypeVar("R")


def cached_by_text(
    entries: int, longest: int
) -> Callable[[Callable[Concatenate[str, P], R]], Callable[Concatenate[str, P], R]]:
    """Remember results by their text. Texts over `longest` are not kept, which bounds memory."""

    def decorate(compute: Callable[Concatenate[str, P], R]) -> Callable[Concatenate[str, P], R]:
        remembered: Callable[..., R] = lru_cache(entries)(compute)

        @wraps(compute)
        def call(text: str, /, *args: P.args, **kwargs: P.kwargs) -> R:
            return (remembered if len(text) <= longest else compute)(text, *args, **kwargs)

        return call

    return decorate
