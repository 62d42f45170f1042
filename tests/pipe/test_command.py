"""`gusum-tui --stdout`, as a real process."""

import json
import os
import re
import signal
import subprocess
import sys

import pytest

import gusum
from samples import BREAD, COMETS, LANGUAGES, PROPOSAL, PROPOSAL_PATH, SUBJECTS, pipe, program

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX terminals or signals")


def test_text_is_one_sentence_a_line_and_equals_the_api():
    done = pipe("--words", 75, input=PROPOSAL)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout == gusum.summarize(PROPOSAL, words=75).text + "\n"
    assert pipe(PROPOSAL_PATH, "--words", 75).stdout == done.stdout


def test_json_has_spans_scores_and_quality():
    done = pipe("--to", "json", "--wesm", "--measure", "js", "-n", 2, PROPOSAL_PATH)
    (data,) = map(json.loads, done.stdout.splitlines())
    assert (
        data
        | {
            "source": str(PROPOSAL_PATH),
            "method": "gusum-plus",
            "embedder": "static",
            "language": "en",
        }
        == data
    )
    assert all(0 < data[key] < 1 for key in ("wesm", "wesm_lead", "js", "js_lead"))
    assert len(data["wesm_paragraphs"]) == len(gusum.parse(PROPOSAL).paragraphs)
    for sentence in data["sentences"]:
        assert set(sentence) == {"text", "start", "end", "line", "score", "section", "topic"}
        assert PROPOSAL[sentence["start"] : sentence["end"]].split() == sentence["text"].split()


def test_all_gives_every_sentence():
    sentences = json.loads(pipe("--to", "json", "--all", "-n", 2, input=BREAD).stdout)["sentences"]
    assert (len(sentences), sum(each["selected"] for each in sentences)) == (12, 2)


def test_wesm_goes_to_standard_error_with_text():
    done = pipe("--wesm", "-n", 2, input=BREAD)
    assert len(done.stdout.splitlines()) == 2
    assert re.fullmatch(r"WESM 0\.\d{4} \(lead 0\.\d{4}\)\n", done.stderr)


def test_a_summary_file_is_scored(tmp_path):
    (tmp_path / "mine.txt").write_text("Radar will replace the old tide gauges.")
    data = json.loads(
        pipe("--summary-file", tmp_path / "mine.txt", "--to", "json", PROPOSAL_PATH).stdout
    )
    assert data["wesm"] == pytest.approx(
        gusum.wesm("Radar will replace the old tide gauges.", PROPOSAL)
    )


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "text",
    [
        "The café’s “naïve” plan costs £5.",
        LANGUAGES["de"],
        LANGUAGES["fr"],
        LANGUAGES["es"],
        PROPOSAL * 40 + "\nIt’s a café.",
    ],
    ids=["short", "de", "fr", "es", "long"],
)
def test_encodings_and_line_ends_change_nothing(encoding, line_end, text):
    saved = text.replace("\n", line_end)
    document = gusum.parse(saved.encode(encoding))
    assert document.text == saved
    assert [(each.text, each.line) for each in document.sentences] == [
        (each.text, each.line) for each in gusum.parse(text).sentences
    ]


@pytest.mark.parametrize(
    "nothing",
    ["", " \n\n", "```\nprint(1)\n```\n", "# Title only\n", "    x = f(1);\n    y = g(2);\n"],
)
def test_no_prose_is_said_and_is_no_failure(nothing):
    done = pipe("--to", "json", input=nothing)
    assert (done.returncode, done.stdout, done.stderr) == (
        0,
        "",
        "gusum-tui: standard input: no prose to summarize\n",
    )


@posix_only
def test_bad_inputs_get_a_line_each_and_the_others_go_on(tmp_path):
    (tmp_path / "binary.md").write_bytes(bytes(range(256)) * 20)
    (tmp_path / "loop.md").symlink_to("loop.md")
    (tmp_path / "good.md").write_text(BREAD)
    with (tmp_path / "huge.md").open("wb") as huge:
        huge.truncate(300_000_000)
    done = pipe("-n", 1, "binary.md", "missing.md", "loop.md", "huge.md", "good.md", cwd=tmp_path)
    assert done.returncode == 1
    assert done.stdout == f"==> good.md <==\n{gusum.summarize(BREAD, sentences=1)}\n"
    causes = [
        "binary.md: not text",
        "missing.md: no such file",
        "loop.md: too many levels",
        "huge.md: over the limit of 256,000,000",
    ]
    assert [
        line[11:][: len(cause)]
        for line, cause in zip(done.stderr.splitlines(), causes, strict=True)
    ] == causes


def test_a_folder_is_walked_in_order_without_what_git_ignores(tmp_path):
    for name in [
        "b.md",
        "a/z.txt",
        "a/skip.md",
        "a/keep.log.md",
        "built/c.md",
        ".hidden/d.md",
        "e.py",
        "x.log.md",
    ]:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(BREAD)
    (tmp_path / ".gitignore").write_text("built/\n*.log.md\n")
    (tmp_path / "a" / ".gitignore").write_text("skip.md\n!keep.log.md\n")
    found = re.findall("==> (.*) <==", pipe(".", cwd=tmp_path).stdout.replace(os.sep, "/"))
    assert found == ["a/keep.log.md", "a/z.txt", "b.md"]


def test_a_large_folder_comes_in_order_past_a_bad_file(tmp_path):
    for number in range(600):
        (tmp_path / f"{number:03}.md").write_text(
            "\0" if number == 400 else f"{PROPOSAL}\n{SUBJECTS[number % 4]}"
        )
    done = pipe("--to", "json", ".", cwd=tmp_path)
    results = [json.loads(line) for line in done.stdout.splitlines()]
    assert [each["source"] for each in results] == [
        f"{number:03}.md" for number in range(600) if number != 400
    ]
    assert results[-1]["sentences"] == results[3]["sentences"]
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--method", "et3rnk"], "did you mean 'ET3Rank'"),
        (["--embedder", "statik"], "did you mean 'static'"),
        (["--topics", "textiling"], "did you mean 'texttiling'"),
        (["--measure", "cosin"], "did you mean 'cosine'"),
        (["--from", "markdwn"], "did you mean 'markdown'"),
        (["--wrods", "5"], "did you mean '--words'"),
        (["-n", "2", "--words", "9"], "give one length"),
        (["-n", "0"], "more than 0"),
        (["--percent", "nan"], "more than 0"),
        (["--percent", "120"], "at most 100"),
        (["--all"], "--to json"),
    ],
)
def test_wrong_usage_is_one_line_and_status_2(arguments, message):
    done = pipe(*arguments, input=BREAD)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert message in done.stderr


HOSTILE = "Edit [/etc/hosts] in [bold] with $(rocket), ![](http://a.b/c) and \x1b[31mred\x1b]0;x\x07 \x9b2J \x7f text."


@posix_only
@pytest.mark.parametrize("to", ["text", "markdown", "json"])
def test_control_characters_are_never_printed(tmp_path, to):
    for name in ("a\x1b[2J\n.txt", os.fsdecode(b"b\xff\xc2\x9b.txt")):
        (tmp_path / name).write_text(HOSTILE)
    done = pipe("--to", to, ".", "gone\x1b[1m.md", cwd=tmp_path)
    assert not re.search("[\0-\t\v-\x1f\x7f-\x9f]", done.stdout + done.stderr)
    assert (
        done.stdout.replace("\\", "").count(
            "[/etc/hosts] in [bold] with $(rocket), ![](http://a.b/c) and"
        )
        == 2
    )


def on_a_terminal(*arguments, **environment):
    import pty

    master, slave = pty.openpty()
    command = [program("gusum-tui"), "--stdout", *map(str, arguments)]
    subprocess.run(
        command,
        stdout=slave,
        stderr=slave,
        env=os.environ | {"TERM": "xterm"} | environment,
        check=True,
    )
    shown = os.read(master, 100_000).decode()
    os.close(master), os.close(slave)
    return shown


@posix_only
def test_a_terminal_gets_style_unless_no_color(tmp_path):
    (tmp_path / "a.txt").write_text(HOSTILE)
    styled = on_a_terminal(tmp_path / "a.txt")
    assert "\x1b[2m" in styled
    assert "[/etc/hosts] in [bold]" in re.sub(r"\x1b\[[\d;]*m", "", styled)
    assert "\x1b[31m" not in styled
    assert "\x1b" not in on_a_terminal(tmp_path / "a.txt", NO_COLOR="1")


@posix_only
@pytest.mark.parametrize("ending", ["closed pipe", "interrupt"])
def test_ends_quietly(tmp_path, ending):
    for number in range(1500):
        (tmp_path / f"{number}.md").write_text(PROPOSAL)
    command = [program("gusum-tui"), "--stdout", str(tmp_path)]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, start_new_session=True
    ) as process:
        for _ in range(200):
            process.stdout.readline()
        if ending == "interrupt":
            os.killpg(process.pid, signal.SIGINT)
            process.stdout.read()
        process.stdout.close()
        assert process.stderr.read() == b""
    assert process.returncode == (130 if ending == "interrupt" else 141)


def test_the_default_imports_nothing_heavy():
    script = "import sys; from gusum_tui.cli import main; main(['--stdout']); print(*sys.modules, file=sys.stderr)"
    done = subprocess.run(
        [sys.executable, "-c", script], input=COMETS, capture_output=True, text=True, check=True
    )
    heavy = {
        "textual",
        "rich",
        "pygls",
        "nltk",
        "gensim",
        "scipy",
        "torch",
        "onnxruntime",
        "huggingface_hub",
        "ot",
        "numpy.ma",
    }
    assert done.stdout
    assert not heavy & set(done.stderr.split())
