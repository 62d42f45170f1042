"""The docs' examples run, and what they say of the code is so."""

import os
import re
import shutil
import subprocess
import tomllib
from pathlib import Path

import pytest

import gusum
from gusum import limits
from samples import BREAD, COMETS, FIXTURES, PROPOSAL, ROOT, program
from scripts import option_table

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def page(name):
    return (ROOT / "docs" / name).read_text("utf-8")


def blocks(text, language):
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


@pytest.fixture
def desk(tmp_path, monkeypatch):
    (tmp_path / "docs").mkdir()
    for name, text in {
        "notes.md": PROPOSAL,
        "docs/a.md": BREAD,
        "docs/b.md": COMETS,
        "mine.txt": "Radar replaces the gauges.",
    }.items():
        (tmp_path / name).write_text(text, "utf-8")
    shutil.copy(FIXTURES / "formats" / "tide_gauges.pdf", tmp_path / "paper.pdf")
    shutil.copytree(gusum.download_model(), tmp_path / "minilm")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv(
        "PATH", f"{Path(program('gusum-tui')).parent}{os.pathsep}{os.environ['PATH']}"
    )


@pytest.mark.usefixtures("desk")
@pytest.mark.parametrize("name", ["command.md", "settings.md", "methods.md"])
def test_commands_run(name):
    lines = "".join(blocks(page(name), "sh")).splitlines()
    assert lines
    for line in lines:
        done = subprocess.run(line, shell=True, capture_output=True, text=True)
        assert (done.returncode, bool(done.stdout or "--download-model" in line)) == (0, True), line


@pytest.mark.usefixtures("desk")
def test_python_runs(capsys):
    exec("\n".join(blocks(page("../README.md") + page("api.md"), "python")), {})
    assert "This proposal replaces" in capsys.readouterr().out


def test_the_settings_example_is_valid():
    (example,) = blocks(page("settings.md"), "toml")
    assert gusum.Options().updated(tomllib.loads(example)).words == 80


def test_the_plugin_tutorial_is_the_example_plugin():
    example = ROOT / "tests" / "example_plugin"
    code, text = (example / "gusum_questions.py").read_text(), page("plugins.md")
    assert [block in code for block in blocks(text, "py")] == [True] * 5
    assert set(blocks(text, "toml")[0].splitlines()) <= set(
        (example / "pyproject.toml").read_text().splitlines()
    )


def test_the_option_table_is_fresh():
    assert option_table.with_fresh_table(page("command.md")) == page("command.md"), (
        "run python -m scripts.option_table"
    )


def test_every_limit_is_stated():
    for name, value in vars(limits).items():
        if name.startswith("MAX_"):
            assert re.search(
                rf"\b({value:,}|{value / 1e6:g} (MB|million))\b", page("formats.md")
            ), name


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    marks = [
        mark for block in gusum.read(path).blocks for mark in block.marks if mark.kind == "link"
    ]
    targets = [mark.target for mark in marks] + re.findall(
        r"!\[[^]]*\]\((\S+\.png)\)", path.read_text("utf-8")
    )
    assert [
        each
        for each in targets
        if "://" not in each and not (path.parent / each.partition("#")[0]).exists()
    ] == []
