import asyncio
import os
import re
from pathlib import Path

import lxml.html
from textual import events

from gusum_tui.browser import keys
from gusum_tui.browser.preferences import preferred_theme, remember_theme
from samples import ROOT
from tui.driving import SHORE, browsing, expected

ODD = "[/etc/hosts] [bold]x $(rocket) <script>"


async def test_markup_and_escapes_stay_text_in_names_and_prose():
    name = "[bold]a[@click=app.quit]" + "\x1b[31m\n" * (os.name != "nt") + ".md"
    written = ODD.replace("<", "&lt;").replace("$", r"\$") + " \x1b]0;title\x07 \x9b31m"
    Path("odd").mkdir()
    Path("odd", name).write_text(
        f"# Title {written}\n\nThe file {written} lists every host on the network today.\n\n"
        f"```\n{written}\n```\n\n| a |\n| - |\n| {written} |\n\n" + "Ships are slow. " * 30,
        "utf-8",
    )
    async with browsing("odd", size=(240, 60), method="lead") as user:

        def check(*texts):
            screen = user.screen()
            assert not re.search(r"[\0-\t\v-\x1f\x7f-\x9f]", screen)
            assert all(text in screen for text in texts), screen

        assert "[bold]a[@click=app.quit]" in user.text(user.main.documents)
        for pane in (user.reader, user.main.outline, user.main.summary.sentences):
            assert ODD in user.text(pane)
        check("␛]0;title␇")
        for key in "/fa":
            await user.press(key)
            user.app.post_message(events.Paste("[/b]\x1b"))
            await user.settle()
            await user.press("enter")
            check("[/b]␛")
            await user.press(key, "escape")
        for key in "tcC":
            await user.press(key)
            check(*[ODD] * (key != "t"))
            await user.press("escape")
        await user.press("y", "x", "down", "enter")
        check("Saved [bold]a[@click=app.quit]")
        assert "\x1b" not in user.app.clipboard
    page = lxml.html.fromstring(next(Path().glob("*.html")).read_bytes())
    assert not page.xpath("//script")
    assert ODD in page.xpath("//mark")[0].text_content()


async def test_help_lists_every_key():
    async with browsing(SHORE) as user:
        await user.press("?")
        for binding in (each for group in keys.GROUPS.values() for each in group):
            assert binding.description in user.screen()
        await user.press("q")
        assert user.app.screen is user.main


async def test_the_palette_runs_commands():
    async with browsing(SHORE, sentences=2) as user:
        await user.press(":")
        await user.until(lambda: "Ask: favour" in user.screen())
        await user.pilot.press(*"longer")
        await user.until(lambda: "Longer summary" in user.screen() and "Ask:" not in user.screen())
        await user.pilot.press("enter")
        await user.until(lambda: user.summary() == expected(SHORE, sentences=3))


async def test_keys_edit_the_prompt_while_it_is_open():
    async with browsing(SHORE) as user:
        await user.press("/", "q", "y", "left", "u", "a", "enter")
        assert user.reader.sought == "quay"


async def test_a_hint_can_be_clicked():
    async with browsing(SHORE, sentences=2) as user:
        await user.click(user.main.status, "length")
        assert len(user.summary()) == 3


async def test_every_theme_colours_the_text():
    async with browsing(SHORE) as user:

        def ink():
            return next(
                s.style.color for line in user.lines(user.reader) for s in line if "Motiv" in s.text
            )

        dark = ink()
        await user.press("d")
        assert not user.app.current_theme.dark
        assert sum(ink().triplet) < sum(dark.triplet)
        for name in user.app.available_themes:
            user.app.theme = name
            await user.pilot.pause()
            assert ink() == user.app.palette.primary.color


def test_the_theme_is_remembered_and_otherwise_follows_the_terminal(monkeypatch, tmp_path):
    monkeypatch.setenv("GUSUM_CONFIG_DIR", str(tmp_path / "settings"))
    assert preferred_theme() == "gusum-dark"
    monkeypatch.setenv("COLORFGBG", "0;15")
    assert preferred_theme() == "gusum-light"
    remember_theme("nord")
    assert preferred_theme() == "nord"


async def test_nothing_is_drawn_while_idle(monkeypatch):
    async with browsing("harbour") as user:
        frames = []
        monkeypatch.setattr(user.app, "post_display_hook", lambda: frames.append(1))
        await user.press("j")
        assert frames
        for _ in range(30):
            frames.clear()
            await asyncio.sleep(0.5)
            if not frames:
                break
        assert not frames


def test_the_manual_lists_exactly_the_bindings():
    manual = (ROOT / "docs/tui.md").read_text("utf-8").partition("\n## Keys\n")[2]
    listed = [line for line in manual.splitlines() if line.startswith("| `")]
    assert listed == [
        f"| {' '.join(f'`{name}`' for name in keys.key_names(key))} | {key.description} |"
        for group in keys.GROUPS.values()
        for key in group
    ]
