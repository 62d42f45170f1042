"""The ways to install, each into a fresh environment and run from another folder."""

import shlex
import shutil
import subprocess
import sys

import pytest

import gusum
from samples import PROPOSAL, PROPOSAL_PATH, ROOT, program


def run(*command, **options):
    return subprocess.run(
        list(map(str, command)), check=True, capture_output=True, text=True, **options
    ).stdout


def wheel(folder):
    run(program("uv"), "build", "--wheel", "--out-dir", folder, ROOT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    source = folder / "source"
    for name in ("core", "gusum_lsp", "gusum_tui"):
        shutil.copytree(ROOT / name, source / name)
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, source)
    for step in (
        "init",
        "add .",
        "-c user.name=test -c user.email=test@example.org commit -m test",
    ):
        run("git", *step.split(), cwd=source)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("origin", [wheel, git_url])
def test_a_fresh_install_does_the_main_job_and_says_how_to_add_an_extra(tmp_path, origin):
    run(program("uv"), "venv", "--python", sys.executable, tmp_path / "env")
    run(
        program("uv"),
        "pip",
        "install",
        "--python",
        tmp_path / "env",
        origin(tmp_path),
        cwd=tmp_path,
    )
    command = shutil.which(
        "gusum-tui", path=tmp_path / "env" / ("Scripts" if sys.platform == "win32" else "bin")
    )
    assert run(command, "--stdout", PROPOSAL_PATH, cwd=tmp_path) == f"{gusum.summarize(PROPOSAL)}\n"
    assert "torch" not in run(program("uv"), "pip", "list", "--python", tmp_path / "env")

    (tmp_path / "page.html").write_text("<p>The ferry leaves at noon.</p>")
    refusal = subprocess.run(
        [command, "--stdout", "page.html"], cwd=tmp_path, capture_output=True, text=True
    )
    assert (refusal.returncode, refusal.stderr.count("\n")) == (1, 1)
    uv, *remedy = shlex.split(refusal.stderr.partition("run: ")[2])
    run(program(uv), *remedy, cwd=tmp_path)
    assert run(command, "--stdout", "page.html", cwd=tmp_path) == "The ferry leaves at noon.\n"
