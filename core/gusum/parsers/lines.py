"""Lines that stand alone with no blank line between: speakers' turns, fields, ticked items."""

import re

_OPENER = re.compile(
    r"[\[(]?\d\d?:\d\d(?::\d\d)?[\])]? "
    r"|(?:\*\*)?[A-ZÀ-Þ][\w.'-]*(?: [\w.'-]+){0,2}(?:\*\*)?:(?:\*\*)? "
    r"|[✅❌⚠✔✓✗☑🔴🟢🟡⭐👉]"
)


def are_alike(first: str, following: str) -> bool:
    """Whether a paragraph and its next line both open with a time, a label or a status sign."""
    return _OPENER.match(following) is not None and _OPENER.match(first) is not None
