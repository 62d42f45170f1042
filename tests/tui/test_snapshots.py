"""Whole screens. `pytest tests/tui/test_snapshots.py --snapshot-update` takes them again."""

import os

import pytest

import gusum
from tui.driving import LARGE, SMALL, User, browser

SCENES = {
    "library": "j j +",
    "light-heat": "j j enter d H",
    "zoom-search": "j j enter / s h i p enter z",
    "combined": "C",
    "export": "x",
    "help": "?",
}


@pytest.fixture(autouse=True)
def _alike_on_every_machine(monkeypatch):
    """The model's figures vary with the processor, and the paths with the system."""
    measure = gusum.Analysis.measure

    def fixed(*arguments):
        quality = measure(*arguments)
        terms = [each._replace(score=0.4 + each.line % 7 / 50) for each in quality.paragraphs]
        return quality._replace(measures={"wesm": 0.5}, lead={"wesm": 0.48}, paragraphs=terms)

    monkeypatch.setattr(gusum.Analysis, "measure", fixed)
    monkeypatch.setattr(gusum, "find_documents", _with_slashes(gusum.find_documents))


def _with_slashes(find):
    return lambda folder: (path.replace(os.sep, "/") for path in find(folder))


@pytest.mark.parametrize("size", [SMALL, LARGE], ids=["80x24", "160x50"])
@pytest.mark.parametrize("scene", SCENES)
def test_screen(snap_compare, scene, size):
    async def play(pilot):
        user = User(pilot)
        await user.settle()
        await user.press(*SCENES[scene].split())
        await user.until(lambda: not _spins(user))

    assert snap_compare(browser("harbour", method="STRank"), terminal_size=size, run_before=play)


def _spins(user):
    return any("⠀" <= character <= "⣿" for character in user.screen())
