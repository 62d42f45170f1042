"""A method is a ranker with a topic scheme. The sixteen of Shao et al. (2017) are a table."""

from typing import NamedTuple

from gusum import plugins
from gusum.errors import unknown_name


class Method(NamedTuple):
    name: str
    ranker: str
    topics: str = "none"


_KEYWORD_RANKERS = ("textrank", "textrank-softplus", "rake", "rake-softplus")
_SIXTEEN = {
    "none": ("STRank", "ESTRank", "SRAKE", "ESRAKE"),
    "paragraph": ("PTRank", "EPTRank", "PRAKE", "EPRAKE"),
    "texttiling": ("T3Rank", "ET3Rank", "T2RAKE", "ET2RAKE"),
    "lda": ("LDATRank", "ELDATRank", "LDARAKE", "ELDARAKE"),
}
_FIRST = ("gusum-plus", "gusum", "lead")


def methods() -> list[Method]:
    """Every method: GUSUM's own, the sixteen, then each plugin's ranker."""
    table = [
        Method(name, ranker, topics)
        for topics, names in _SIXTEEN.items()
        for name, ranker in zip(names, _KEYWORD_RANKERS, strict=True)
    ]
    added = [
        name for name in plugins.plugin_names("rankers") if name not in _FIRST + _KEYWORD_RANKERS
    ]
    return [
        *(Method(name, name) for name in _FIRST),
        *table,
        *(Method(name, name) for name in added),
    ]


def find_method(name: str) -> Method:
    known = [*methods(), *(Method(ranker, ranker) for ranker in _KEYWORD_RANKERS)]
    for method in known:
        if method.name.lower() == name.lower():
            return method
    raise unknown_name("method", name, (method.name for method in known))


def describe_method(method: Method) -> str:
    """One line on the method: the first of its ranker's docstring. Loads the ranker."""
    about = (plugins.load("rankers", method.ranker).__doc__ or "").strip().partition("\n")[0]
    topics = "" if method.topics == "none" else f"; {method.topics} topics in turn"
    return about.rstrip(".") + topics
