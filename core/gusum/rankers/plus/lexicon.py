"""Words and headings that say what part a sentence plays. All are written here, none is learnt."""

import re
from functools import lru_cache


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


WORKS = _words(
    "paper article study report proposal document rfc kep eip erc pep enhancement work note guide "
    "manual tutorial chapter specification standard review post essay book thesis survey meeting "
    "project package library module tool program crate plugin repository page memo letter draft"
)
"""What a document calls itself, after "this"."""

CUES = {
    "proposes": _words(
        "propose proposes proposed proposing present presents presented introduce introduces "
        "introduced describe describes described define defines specifies outlines explains"
    ),
    "aims": _words("aim aims aimed goal goals purpose objective objectives intended intent seeks"),
    "enables": _words(
        "add adds adding allow allows allowing enable enables enabling provide provides providing "
        "support supports extend extends lets replace replaces remove removes deprecate new novel"
    ),
    "finds": _words(
        "show shows shown showed demonstrate demonstrates demonstrated found results outperforms "
        "achieves achieve achieved improves improvement significantly conclude suggest suggests"
    ),
    "decides": _words("decided agreed decision recommend recommends conclusion summary overall"),
    "problem": _words("currently today problem problems difficult lack cannot existing"),
    "we": _words("we our"),
    "personal": _words("i my me you your"),
    "pronouns": _words("he she his her him they them their it its"),
    "hedges": _words("might may could would perhaps maybe probably possibly if whether"),
    "obliges": _words("must shall should"),
    "denies": _words("not no never t"),
    "example": _words("example examples instance consider suppose assume let note"),
    "reports": _words("said says told added according"),
    "cites": _words("al figure fig table section appendix see equation http https"),
    "is": _words("is are"),
}

_HEADINGS = {
    "summary": r"^(?:executive |simple |short |brief |project )?summary$|^abstract$|tl;? ?dr"
    r"|in brief|in short|at a glance|key (?:points|takeaways|findings)|^highlights|decisions$"
    r"|^zusammenfassung|^kurzfassung|^résumé|^resumen|^аннотация|^резюме|^摘要|^要旨|^概要",
    "boilerplate": r"acknowledg|^licen[sc]|^copyright|^references?$|bibliograph|checklist"
    r"|^authors?\b|contributors|^contribut(?:e|ing)|(?:how to|call for) contribut|^credits"
    r"|^thanks|^funding|(?:conflicts? of|competing) interest|^(?:table of )?contents$|^see also"
    r"|^sponsor|^citation|^citing|^contact|^disclaimer|^attendees|^legal|^community$|getting help"
    r"|(?:implementation|revision|release|change|version) history|^change ?log$|^release notes$"
    r"|^status of this|^(?:normative|informative) references|^requirements (?:language|notation)"
    r"|code of conduct",
    "side": r"non.?goals|out of scope|alternativ|drawback|unresolved|open question|^future"
    r"|prior art|(?:related|previous) work|appendix|\bfaq\b|^test|\btests?$|compatib|^risks"
    r"|security consid|graduation|upgrade|questionnaire|troubleshoot|^install|^building"
    r"|limitations|^dependencies|^prerequisites|^development$|^api\b|^options$|^examples?$"
    r"|^documentation$|^support$|^links$|^resources$|^related|^security$|^requirements$|^bugs?\b",
    "introduction": r"introduc|motivation|^overview|^about\b|^what is|^why\b|^description"
    r"|^problem|einleitung|einführung|введение|引言|简介|はじめに",
    "background": r"background|^context|rationale",
    "goals": r"\bgoals?\b|objective|purpose|\baims?\b|^scope|^decision|recommendation|features$",
    "proposal": r"propos|^solution|specification|explanation|^design|detailed design|approach",
    "conclusion": r"conclu|summary|^discussion|final remarks|fazit|заключение|выводы|结论|まとめ",
    "results": r"result|finding|evaluation|experiment",
}
ROLES = tuple(_HEADINGS)
_ANY_ROLE = re.compile("|".join(f"(?=.*?(?P<{role}>{rule}))" for role, rule in _HEADINGS.items()))
_RELEASE = re.compile(r"(?:v|version )?\d+\.\d+\.\d+\w*(?: [^a-z]*)?")
_NUMBERING = re.compile(r"^(?:[\W\d_]+|[ivx]+\.\s)|[\s:.]+$")


@lru_cache(2048)
def _role(title: str) -> str | None:
    if _RELEASE.fullmatch(title):
        return "side"
    found = _ANY_ROLE.match(_NUMBERING.sub("", title))
    return found and found.lastgroup


def heading_role(title: str) -> str | None:
    """The first of `ROLES` that a heading announces."""
    return _role(title[:80].lower())
