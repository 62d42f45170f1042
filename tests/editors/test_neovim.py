import json
import subprocess
from pathlib import Path

import pytest

import gusum

HERE = Path(__file__).parent


@pytest.mark.parametrize("name", ["nvim", "nvim-oldest"])
def test_neovim(name, program, document, environment):
    plugin = HERE.parents[1] / "editors/neovim"
    command = [program(name), "--clean", "--headless", "-l", HERE / "neovim.lua", plugin, document]
    done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stderr
    seen, analysis = json.loads(done.stdout), gusum.analyze(document)
    summary, text = analysis.summary(sentences=4), analysis.document.text

    def cursor(sentence):
        return [sentence.line, sentence.start - text.rfind("\n", 0, sentence.start)]

    assert analysis.summary(sentences=1).text[:40] in seen["lenses"][0]["title"]
    [section] = [s for s in analysis.document.sections if s.line == seen["lenses"][1]["line"]]
    [key] = analysis.choose(gusum.Budget("sentences", 1), section.sentences)
    assert seen["after_lens"] == cursor(analysis.document.sentences[key])
    assert seen["after_key"] == cursor(summary.sentences[1])
    assert seen["float"][:4] == [f"• {each.text}" for each in summary.sentences]
    longer = analysis.summary(sentences=5).text.split("\n")
    assert gusum.format_tldr(longer, "markdown") in seen["with_tldr"]
    assert seen["undone"]
    assert f"gusum-lsp {gusum.__version__}" in seen["health"]
