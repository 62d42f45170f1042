"""Retakes docs/images/tui*.png: `PYTHONPATH=tests python -m tui.screenshots [FOLDER]`.

It needs rsvg-convert, and the font Fira Code.
"""

import asyncio
import html
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from rich.cells import cell_len
from rich.style import Style

from tui.driving import SHORE, browsing, copy_harbour

_WIDTH, _HEIGHT, _FRAME = 9, 19, 14
_SCENES = {
    "tui": (["harbour"], (156, 46), "j j + + tab ]"),
    "tui-heat": ([SHORE], (120, 36), "d H"),
    "tui-zoom": ([SHORE], (120, 36), "z z"),
    "tui-compare": ([SHORE], (120, 36), "c"),
    "tui-small": (["harbour"], (80, 24), "f s e a space l e v e l enter"),
}
# A terminal draws these to fill the cell, which a font does not.
_SHAPES = {
    "─": "M0 9.5H9", "│": "M4.5 0V19", "┼": "M0 9.5H9M4.5 0V19",
    "╭": "M9 9.5Q4.5 9.5 4.5 14V19", "╮": "M0 9.5Q4.5 9.5 4.5 14V19",
    "╰": "M9 9.5Q4.5 9.5 4.5 5V0", "╯": "M0 9.5Q4.5 9.5 4.5 5V0",
}  # fmt: skip
_BOXES = {"▌": (0, 0, 4, 19), "▎": (0, 0, 2.5, 19), "━": (0, 8, 9, 3), "┃": (3, 0, 3, 19)} | {
    bar: (0, 19 - 19 * eighths / 8, 9, 19 * eighths / 8)
    for eighths, bar in enumerate("▁▂▃▄▅▆▇█", 1)
}


def _glyph(character, ink, style):
    if shape := _SHAPES.get(character):
        return f'<path d="{shape}" stroke="{ink}" fill="none"/>'
    if box := _BOXES.get(character):
        return '<rect x="{}" y="{}" width="{}" height="{}" fill="{}"/>'.format(*box, ink)
    looks = ' font-weight="700"' * bool(style.bold) + ' font-style="italic"' * bool(style.italic)
    line = f'<path d="M0 17H9" stroke="{ink}"/>' * bool(style.underline)
    return f'<text y="14.5" fill="{ink}"{looks}>{html.escape(character)}</text>{line}'


def _drawing(app):
    paper, backs, fronts = app.current_theme.background, [], []
    for row, strip in enumerate(app.screen._compositor.render_strips()):
        column = 0
        for text, style, _ in strip:
            style = style or Style()
            ink, back = (
                each.get_truecolor().hex if each else paper for each in (style.color, style.bgcolor)
            )
            ink, back = (back, ink) if style.reverse else (ink, back)
            backs.append(
                f'<rect x="{column * _WIDTH}" y="{row * _HEIGHT}" height="{_HEIGHT}" '
                f'width="{cell_len(text) * _WIDTH}" fill="{back}"/>'
            )
            for character in text:
                place = f"translate({column * _WIDTH} {row * _HEIGHT})"
                if character != " " or style.underline:
                    fronts.append(f'<g transform="{place}">{_glyph(character, ink, style)}</g>')
                column += cell_len(character)
    width, height = app.size.width * _WIDTH + 2 * _FRAME, app.size.height * _HEIGHT + 2 * _FRAME
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        'font-family="Fira Code, DejaVu Sans Mono" font-size="14.6">'
        f'<rect width="100%" height="100%" rx="10" fill="{paper}"/>'
        f'<g transform="translate({_FRAME} {_FRAME})">{"".join(backs + fronts)}</g></svg>'
    )


def photograph(app, target):
    command = ["rsvg-convert", "--zoom=2", f"--output={target}"]
    subprocess.run(command, input=_drawing(app).encode(), check=True)


async def main(folder):
    with tempfile.TemporaryDirectory() as documents:
        copy_harbour(Path(documents))
        os.chdir(documents)
        for name, (paths, size, keys) in _SCENES.items():
            async with browsing(*paths, size=size) as user:
                await user.press(*keys.split())
                await asyncio.sleep(0.3)  # for the progress to clear
                photograph(user.app, folder / f"{name}.png")
        os.chdir(folder)


if __name__ == "__main__":
    default = Path(__file__).parents[2] / "docs/images"
    asyncio.run(main(Path(sys.argv[1] if sys.argv[1:] else default).resolve()))
