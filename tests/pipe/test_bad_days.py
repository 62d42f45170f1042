"""Extreme input, in a process with capped memory and processor time: a result or a refusal."""

import os
import subprocess

import pytest

import gusum
from samples import BREAD, program

resource = pytest.importorskip("resource", reason="needs POSIX resource limits")

EXTREMES = {
    "a 5 MB line of words": lambda: "tide gauge radar " * 300_000,
    "a 5 MB line of sentences": lambda: " ".join(f"Gauge {n} reads well." for n in range(220_000)),
    "a 5 MB word": lambda: "a" * 5_000_000,
    "10,000 nested quotes": lambda: "> " * 10_000 + BREAD,
    "10,000 nested lists": lambda: "- " * 10_000 + BREAD,
    "10,000 nested brackets": lambda: "[" * 10_000 + "Deep down." + "]" * 10_000,
    "10,000 nested parentheses": lambda: "(" * 10_000 + "Deep down." + ")" * 10_000,
    "10,000 nested emphases": lambda: "*a **a " * 10_000 + "b" + " a** a*" * 10_000,
    "10,000 nested elements": lambda: "<div>" * 10_000 + BREAD,
    "100,000 one-word paragraphs": lambda: "".join(f"word{n}\n\n" for n in range(100_000)),
}


def cap():
    resource.setrlimit(resource.RLIMIT_DATA, (1_500_000_000,) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (60, 60))


@pytest.mark.parametrize("format", ["markdown", "text", "rst", "html"])
@pytest.mark.parametrize("name", EXTREMES)
def test_a_result_or_a_refusal_that_names_the_limit(name, format):
    command = [program("gusum-tui"), "--stdout", "--from", format]
    done = subprocess.run(
        command,
        input=EXTREMES[name](),
        text=True,
        capture_output=True,
        preexec_fn=cap,
        env=os.environ,
    )
    if done.returncode:
        assert (done.returncode, done.stderr.count("\n")) == (1, 1)
        assert "over the limit of" in done.stderr
    else:
        assert 0 < len(done.stdout) < 30_000 or "no prose" in done.stderr


def test_limits_are_named():
    with pytest.raises(gusum.LimitError, match="100 levels of nesting"):
        gusum.parse("> " * 101 + BREAD)
    with pytest.raises(gusum.LimitError, match="32,000,000 characters"):
        gusum.parse("a" * 32_000_001)
    assert gusum.parse("> " * 100 + BREAD).sentences
