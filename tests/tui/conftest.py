import pytest

from tui.driving import copy_harbour


@pytest.fixture(autouse=True)
def _in_a_folder_of_documents(tmp_path, monkeypatch):
    copy_harbour(tmp_path)
    monkeypatch.chdir(tmp_path)
    for name in ("VISUAL", "EDITOR", "TEXTUAL_THEME", "COLORFGBG", "COLUMNS", "LINES"):
        monkeypatch.delenv(name, raising=False)
