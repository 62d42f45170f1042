"""Settings files, and whom they are trusted from."""

import json

import pytest

import gusum
from samples import BREAD, pipe


@pytest.fixture
def folders(tmp_path, monkeypatch):
    user, project = tmp_path / "user", tmp_path / "project"
    user.mkdir()
    (project / "docs").mkdir(parents=True)
    monkeypatch.setenv("GUSUM_CONFIG_DIR", str(user))
    return user, project


def test_command_over_project_over_user(folders):
    user, project = folders
    (user / "gusum.toml").write_text('method = "lead"\nwords = 20\n')
    (project / "pyproject.toml").write_text("[tool.gusum]\nsentences = 4\n", encoding="utf-8-sig")

    def run(*arguments):
        data = json.loads(
            pipe("--to", "json", *arguments, input=BREAD, cwd=project / "docs").stdout
        )
        return data["method"], len(data["sentences"])

    assert run() == ("lead", 4)
    assert run("--percent", 100, "--method", "strank") == ("STRank", 12)


@pytest.mark.parametrize(
    "line",
    [
        'embedder = "sbert:./model"',
        'embedder = "SBERT:x"',
        'vectors = "v.txt"',
        'model-dir = "m"',
        'model_dir = "m"',
    ],
)
def test_a_project_cannot_name_anything_to_load(folders, line):
    user, project = folders
    (project / "gusum.toml").write_text(line)
    done = pipe(input=BREAD, cwd=project)
    assert (done.returncode, done.stdout) == (0, f"{gusum.summarize(BREAD)}\n")
    assert f"ignored {line.split()[0]}" in done.stderr
    (user / "gusum.toml").write_text(line)
    assert gusum.load_settings(None).options != gusum.Options()


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("metod = 'lead'", "did you mean 'method'"),
        ("words = 'ten'", "whole number"),
        ("wesm = 1", "true or false"),
        ("words = ", "cannot read"),
    ],
)
def test_a_bad_setting_names_its_file(folders, content, message):
    (folders[1] / "gusum.toml").write_text(content)
    done = pipe(input=BREAD, cwd=folders[1])
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "gusum.toml" in done.stderr
    assert message in done.stderr


def test_the_api_offers_the_nearest_option():
    with pytest.raises(gusum.OptionError, match="did you mean 'words'"):
        gusum.summarize(BREAD, wrods=5)
