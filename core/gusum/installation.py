"""The command that adds an extra to this very installation."""

import json
import sys
from importlib.metadata import distribution
from pathlib import Path


def install_command(extra: str) -> str:
    # GUSUM is not on PyPI, so the command names the path or URL that it came from (PEP 610).
    installed = distribution("gusum")
    origin = json.loads(installed.read_text("direct_url.json") or "{}")
    url = origin.get("url", "<path or git URL of GUSUM>")
    if "vcs_info" in origin:
        url = f"{origin['vcs_info']['vcs']}+{url}@{origin['vcs_info']['commit_id']}"
    editable = "-e " if origin.get("dir_info", {}).get("editable") else ""
    requirement = f'{editable}"gusum[{extra}] @ {url}"'
    if (Path(sys.prefix) / "uv-receipt.toml").exists():
        return f"uv tool install {requirement}"
    if (installed.read_text("INSTALLER") or "").strip() == "uv":
        return f'uv pip install --python "{sys.executable}" {requirement}'
    return f'"{sys.executable}" -m pip install {requirement}'
