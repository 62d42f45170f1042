"""The light and dark themes, and the text styles that the panes derive from any theme."""

from collections.abc import Mapping

from rich.style import Style
from textual.color import Color
from textual.theme import Theme

DARK = Theme(
    name="gusum-dark",
    primary="#82aaff",
    secondary="#c099ff",
    accent="#ffc561",
    foreground="#ccd3e6",
    background="#14161f",
    surface="#1b1e2b",
    panel="#242839",
    success="#7fd6a4",
    warning="#ff9e64",
    error="#ff7a90",
)
LIGHT = Theme(
    name="gusum-light",
    primary="#2257bf",
    secondary="#7a3fc0",
    accent="#a86200",
    foreground="#2a2d38",
    background="#fcfaf5",
    surface="#f3efe5",
    panel="#e8e3d5",
    success="#1b7a4a",
    warning="#b8500f",
    error="#c0294a",
    dark=False,
    variables={"highlighter": "#ffd23f"},
)
_HEAT_STEPS = 8


class Palette:
    def __init__(self, variables: Mapping[str, str], *, dark: bool) -> None:
        paper, ink, primary, secondary, accent, good, bad = (
            Color.parse(variables[name])
            for name in (
                "background", "foreground", "primary", "secondary", "accent", "success", "error"
            )
        )  # fmt: skip
        marker = Color.parse(variables.get("highlighter", variables["accent"]))
        strength = 1 if dark else 2.2
        bright = paper.get_contrast_text(1).blend(ink, 0.3)

        def pen(color: Color, share: float = 1) -> Style:
            return Style(color=paper.blend(color, share, 1).rich_color)

        def wash(color: Color, share: float) -> Style:
            return Style(bgcolor=paper.blend(color, share, 1).rich_color)

        self.text, self.muted, self.faint = pen(ink), pen(ink, 0.66), pen(ink, 0.3)
        self.primary, self.secondary, self.accent = pen(primary), pen(secondary), pen(accent)
        self.good, self.bad = pen(good), pen(bad)
        self.strong = pen(bright) + Style(bold=True)
        self.badge = pen(paper) + wash(primary, 1) + Style(bold=True)
        self.code = wash(ink, 0.06)
        self.key = pen(bright) + wash(marker, 0.17 * strength)
        self.current = pen(bright) + wash(primary, 0.2)
        self.current_key = pen(bright) + wash(marker, 0.33 * strength)
        self.row, self.focused_row = wash(ink, 0.06), wash(primary, 0.16)
        self.match = pen(bright) + wash(secondary, 0.4) + Style(underline=True)
        self.current_match = pen(secondary) + wash(paper, 1) + Style(bold=True, reverse=True)
        shares = [step / (_HEAT_STEPS - 1) for step in range(_HEAT_STEPS)]
        self.heat = [
            pen(bright, 0.5 + 0.5 * share)
            + wash(bad.blend(marker, share), 0.42 * share**2 * strength**0.8)
            for share in shares
        ]
        """From the lowest scores to the highest."""
