"""Plugins, really installed."""

import json
import subprocess
import sys

import pytest

from samples import BREAD, ROOT, pipe, program

CHAT = "<ann> Is the ferry late? Who knows?\n* bob joins\n<bob> It left at noon. Shall we walk?\n"


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    target = tmp_path_factory.mktemp("site")
    assert "questions" not in pipe("--list-methods", PYTHONPATH=target).stdout
    command = [
        "pip",
        "install",
        "-q",
        "--python",
        sys.executable,
        "--target",
        target,
        ROOT / "tests" / "example_plugin",
    ]
    subprocess.run([program("uv"), *command], check=True)
    return target


def test_its_method_is_listed_and_runs(installed):
    assert (
        "questions   The questions that the document asks\n"
        in pipe("--list-methods", PYTHONPATH=installed).stdout
    )
    done = pipe(
        "--method", "Questions", "-n", 1, input=f"{BREAD} Why bake at all?", PYTHONPATH=installed
    )
    assert done.stdout == "Why bake at all?\n"


def test_every_kind_of_plugin_works(installed, tmp_path):
    (tmp_path / "a.chat").write_text(CHAT)
    options = ["--to", "json", "-n", 2, "--measure", "brevity", tmp_path]
    data = json.loads(
        pipe("--method", "questions", "--topics", "halves", *options, PYTHONPATH=installed).stdout
    )
    assert [CHAT[each["start"] : each["end"]] for each in data["sentences"]] == [
        "Is the ferry late?",
        "Shall we walk?",
    ]
    assert data["brevity"] == pytest.approx(6 / 13)
    assert (
        json.loads(pipe("--embedder", "letters", *options, PYTHONPATH=installed).stdout)["embedder"]
        == "letters"
    )


def test_a_broken_plugin_is_named_and_the_rest_works(tmp_path):
    (tmp_path / "bad-1.dist-info").mkdir()
    (tmp_path / "bad-1.dist-info" / "METADATA").write_text("Name: bad\nVersion: 1\n")
    points = "[gusum.rankers]\nbroken = gone:rank\nshort = bad:short\nlead = bad:short\n[gusum.parsers]\nodd = gone:Parser\n"
    (tmp_path / "bad-1.dist-info" / "entry_points.txt").write_text(points)
    (tmp_path / "bad.py").write_text("def short(context):\n    return [1]\n")
    (tmp_path / "notes.log").write_text(BREAD)
    listed = pipe("--list-methods", PYTHONPATH=tmp_path)
    assert ("ET3Rank" in listed.stdout, "'broken'" in listed.stderr) == (True, True)
    for method, message in [
        ("broken", "'broken' (gone:rank) failed to load"),
        ("short", "one finite number"),
    ]:
        done = pipe("--method", method, input=BREAD, PYTHONPATH=tmp_path)
        assert (done.returncode, message in done.stderr) == (1, True)
    done = pipe("--method", "lead", tmp_path / "notes.log", PYTHONPATH=tmp_path)
    assert (done.returncode, done.stdout[:9]) == (0, "Sourdough")
