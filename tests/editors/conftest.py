"""Real editors, where they are installed. `.ci/editors` installs them all."""

import os
import shutil
import sys
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def program():
    """Finds a program by its variable, such as GUSUM_TEST_NVIM, else on PATH."""

    def find(name):
        variable = f"GUSUM_TEST_{name.upper().replace('-', '_')}"
        if found := shutil.which(os.environ.get(variable, name)):
            return found
        give_up = pytest.fail if os.environ.get("GUSUM_TEST_NO_SKIPS") else pytest.skip
        return give_up(f"{name} is not installed; put it on PATH, or set {variable}")

    return find


@pytest.fixture
def document(tmp_path):
    path = tmp_path / "harbour notes" / "tide_gauges.md"
    path.parent.mkdir()
    return Path(shutil.copy(Path(__file__).parents[1] / "fixtures" / path.name, path))


@pytest.fixture
def environment(tmp_path):
    """The server on PATH, and none of the user's own editor settings."""
    own = {f"XDG_{kind}_HOME": str(tmp_path / kind.lower()) for kind in ("CONFIG", "DATA", "STATE")}
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    return os.environ | own | {"PATH": path}
