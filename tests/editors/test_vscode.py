import json
import os
import re
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import quote, urlencode

import psutil

import gusum
from gusum_lsp.features import create_server
from gusum_lsp.settings import Display
from lsp.client import SERVER

HERE = Path(__file__).parent
EXTENSION = HERE.parents[1] / "editors/vscode"
MANIFEST = json.loads((EXTENSION / "package.json").read_text("utf-8"))
SETTINGS = {
    "telemetry.telemetryLevel": "off",
    "breadcrumbs.enabled": False,
    "files.autoSave": "off",
    "workbench.startupEditor": "none",
    "workbench.colorTheme": "Default Dark Modern",
    "workbench.secondarySideBar.defaultVisibility": "hidden",
    "chat.disableAIFeatures": True,
    "editor.minimap.enabled": False,
    "[markdown]": {"editor.wordWrap": "off"},
    "editor.fontSize": 12,
    "gusum.sentences": 4,
}


def test_the_manifest_agrees_with_the_engine_and_the_server():
    contributes = MANIFEST["contributes"]
    offered = {
        name.removeprefix("gusum."): about
        for group in contributes["configuration"]
        for name, about in group["properties"].items()
    }
    assert offered.pop("server-path")["scope"] == "machine"
    display = {name.replace("_", "-"): value for name, value in Display()._asdict().items()}
    engine = [each for each in gusum.SETTINGS if not each.user_only and each.name not in display]
    defaults = display | {each.name: each.default for each in engine}
    assert {name: offered[name]["default"] for name in offered} == json.loads(json.dumps(defaults))
    for each in engine:
        assert offered[each.name]["description"] == each.help
        assert offered[each.name].get("enum", []) == list(each.choices)
    commands = {each["command"] for each in contributes["commands"]}
    served = set(create_server().protocol.fm.commands)
    assert commands ^ served == {"gusum.copySummary", "gusum.restart", "gusum.goTo"}
    assert MANIFEST["version"] == gusum.__version__


@contextmanager
def serving(command, environment):
    """Yields code-server's address, on loopback."""
    options = ["--bind-addr=127.0.0.1:0", "--auth=none", "--disable-workspace-trust"]
    options += ["--disable-telemetry", "--disable-update-check"]
    with psutil.Popen(command + options, env=environment, stdout=subprocess.PIPE, text=True) as run:
        try:
            yield next(m[1] for line in run.stdout if (m := re.search(r"on (http://\S+)", line)))
        finally:
            for process in [*run.children(recursive=True), run]:
                with suppress(psutil.NoSuchProcess):
                    process.kill()


def test_vscode(program, document, environment, tmp_path):
    code, chromium, npm = program("code-server"), program("chromium"), program("npm")
    environment["PATH"] = f"{Path(code).parent}{os.pathsep}{environment['PATH']}"  # its own node
    environment["EXTENSIONS_GALLERY"] = "{}"
    subprocess.run([npm, "run", "package"], cwd=EXTENSION, check=True)
    server = {"gusum.server-path": SERVER}  # VS Code takes its PATH from a login shell
    for scope in ("User", "Machine"):
        (tmp_path / "code" / scope).mkdir(parents=True)
        (tmp_path / "code" / scope / "settings.json").write_text(json.dumps(SETTINGS | server))
    command = [code, f"--user-data-dir={tmp_path}/code", f"--extensions-dir={tmp_path}/added"]
    install = ["--install-extension", EXTENSION / "gusum.vsix"]
    subprocess.run(command + install, env=environment, check=True)
    analysis = gusum.analyze(document)
    with serving(command, environment) as address:
        file = address.replace("http", "vscode-remote").rstrip("/") + quote(document.as_posix())
        url = f"{address}?" + urlencode({"payload": json.dumps([["openFile", file]])})
        script = [HERE / "vscode.mjs", EXTENSION, chromium, url, tmp_path / "vscode.png"]
        seen = json.loads(subprocess.check_output([program("node"), *script], timeout=600))
    assert analysis.summary(sentences=1).text[:40] in " ".join(seen["lenses"][0].split())
    assert "4 key" in seen["status"]
    label = " ".join(seen["lenses"][1].split())[2:40]
    [key] = [each for each in analysis.document.sentences if each.text.startswith(label)]
    assert f"Ln {key.line}," in seen["cursor"]
    assert seen["summary"] == analysis.summary(sentences=4).text.split("\n")
    longer = analysis.summary(sentences=5).text.split("\n")
    assert gusum.format_tldr(longer, "markdown") in document.read_text("utf-8")
