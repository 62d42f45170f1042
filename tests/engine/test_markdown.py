"""Only prose is summarized, in whole sentences."""

import textwrap

import pytest

import gusum
from samples import PROPOSAL, texts

BEFORE, AFTER = "The ferry leaves at noon.", "Tickets are sold on board."


def sentences(markdown):
    return texts(gusum.parse(markdown, from_="markdown"))


@pytest.mark.parametrize(
    "noise",
    [
        "[![Build is passing](https://example.org/b.svg)](https://example.org) ![Licence](l.svg)",
        "<!-- A note to the author.\n\nIt goes on here. -->",
        "```python\n# This is a comment.\nprint('Hello there.')\n```",
        "    indented = code()",
        "| Name | Note |\n| --- | --- |\n| Ferry | It is slow. |",
        '[docs]: https://example.org "The docs are here."',
        "- [Getting there](#getting-there)\n  - [By boat](#by-boat)\n- 2. [Prices](#prices)",
        "[TOC]",
        "[^1]: A footnote with a sentence.",
        "$$\nE = mc^2\n\n- x\n$$",
        "$$E = mc^2$$",
        "\\[\na + b\n\\]",
        "\\begin{align}\nx &= y\n\\end{align}",
        "{{< figure src='boat.png' >}}",
        '<p align="center"><img src="logo.png" alt="The logo is a boat."></p>',
        "<script>alert('Hello there.')</script>",
        "![[embedded note]]",
        "***",
    ],
)
def test_what_is_not_prose_is_left_out(noise):
    assert sentences(f"{BEFORE}\n\n{noise}\n\n{AFTER}\n") == [BEFORE, AFTER]


@pytest.mark.parametrize(
    "marked",
    [
        "> [!NOTE]\n> Tickets are sold on board.",
        "> [!tip]- A title\n> Tickets are sold on board.",
        "> [!NOTE] Tickets are sold on board.",
        '!!! note "A title"\n\n    Tickets are sold on board.',
        "!!! tip\n    Tickets are sold on board.",
        ":::warning\nTickets are sold on board.\n:::",
        "- [x] Tickets are sold on board.",
        "Tickets[^a] are sold on board.[^1]\n\n[^a]: Or online.",
        "[[Tickets]] are sold [[Boats#Deck|on board]].",
        "[Tickets](https://example.org/a_(b)) are **sold** [on board][gone].",
        "`Tickets` are <em>sold</em> on&nbsp;board.",
        "<p>Tickets are\n  <b>sold</b> on board.</p>",
    ],
)
def test_marks_go_and_their_text_stays(marked):
    assert sentences(f"{BEFORE}\n\n{marked}\n") == [BEFORE, AFTER]


@pytest.mark.parametrize(
    "front",
    [
        "---\ntitle: Boats\ntags:\n  - sea\n---",
        '+++\ntitle = "Boats"\n+++',
        "% Boats\n% The harbour office",
        "---\n# Note\ntitle: 'Boats'\n...",
    ],
)
def test_front_matter_gives_the_title_and_no_prose(front):
    document = gusum.parse(f"{front}\n{BEFORE}\n", from_="markdown")
    assert (document.title, texts(document)) == ("Boats", [BEFORE])


def test_prose_between_rules_is_not_front_matter():
    assert sentences(f"{BEFORE}\n\n---\nNote: {AFTER}\n\n---\n") == [BEFORE, f"Note: {AFTER}"]


@pytest.mark.parametrize(
    "sentence",
    [
        "We asked Dr. Lee about it.",
        "Use a tool, e.g. Make or Ninja.",
        "It is small, i.e. Under a page.",
        "The rise is shown in Fig. 3 below.",
        "Upgrade to v1.2.3 before you start.",
        "The U.S. Navy paid for it.",
        "Open https://example.org/a.b?c=D.E in a browser.",
        "Smith et al. (2019) found the same.",
        "It costs $5 or $6 and matches [^a-z] in [/etc/hosts].",
        "We compared Python vs. Rust on it.",
    ],
)
def test_no_split_inside_a_sentence(sentence):
    assert sentences(f"{BEFORE} {sentence} {AFTER}") == [BEFORE, sentence, AFTER]


def test_no_split_inside_inline_code():
    assert sentences("Call `a. B()` first. `then` comes next.") == [
        "Call a. B() first.",
        "then comes next.",
    ]


@pytest.mark.parametrize(
    ("first", "rest"), [("", ""), ("> ", "> "), ("- ", "  "), ("> 1. ", ">    ")]
)
def test_hard_wraps_are_joined(first, rest):
    long = "The ferry leaves the north quay at noon on every day of the week except for Sunday, weather allowing."
    wrapped = textwrap.fill(f"{long} {AFTER}", 72, initial_indent=first, subsequent_indent=rest)
    assert sentences(wrapped) == [long, AFTER]


def test_wrapped_chinese_gains_no_space():
    assert sentences("这座城市正在河上\n修建一座新的大桥。") == [
        "这座城市正在河上修建一座新的大桥。"
    ]


def test_sections_nest_and_hold_their_sentences():
    document = gusum.parse(PROPOSAL)
    by_title = {section.title: section for section in document.sections}
    design, power = by_title["Design"], by_title["Power"]
    assert document.sections[power.parent] == design
    assert design.end == power.end == PROPOSAL.index("## Costs")
    assert PROPOSAL[power.start : power.title_end] == "Power"
    assert [document.sentences[index].section for index in power.sentences] == ["Power", "Power"]
    paragraph = document.paragraphs[document.sentences[power.sentences[0]].paragraph]
    assert PROPOSAL[paragraph.start : paragraph.end].startswith("Every sensor has")
    assert PROPOSAL.splitlines()[paragraph.line - 1].startswith("Every sensor has")


@pytest.mark.parametrize("format", ["markdown", "text", "rst", "html"])
def test_an_inserted_tldr_is_found_and_never_summarized(format):
    tldr = gusum.format_tldr(["Boats *sail* <b>daily</b>.", "They are slow."], format)
    body = f"<p>{BEFORE}</p>" if format == "html" else BEFORE
    document = gusum.parse(f"{tldr}\n\n{body}\n", from_=format)
    assert texts(document) == [BEFORE]
    assert document.tldr == (0, len(tldr))


def test_a_tldr_in_a_code_block_is_only_an_example():
    assert gusum.parse(f"```\n{gusum.format_tldr([BEFORE], 'markdown')}\n```\n").tldr is None


@pytest.mark.parametrize(
    "marked",
    [
        "Tickets are ==sold== on board%%ask the mate%%.^[Or online.] ^ab12cd",
        ':ticket: [Tickets](t){ .md-button } are sold [on board]({{< ref "deck.md" >}}).',
        "- [/] Tickets are sold on board.\n\n#ferry #to/do\nstatus:: draft",
        '=== "Linux"\n\n    Tickets are sold on board.\n\n*[HTML]: A language.\n--8<-- "a.md"',
        "{% highlight ruby %}\nputs 'It is code.'\n\nexit\n{% endhighlight %}\n\n~~It is free.~~ Tickets are sold on board.",
        "> **Note**\n> Tickets are sold on board.",
        "%%\nA private remark.\n%%\n\nTickets are sold on board.[1]",
    ],
)
def test_the_marks_of_other_dialects_go(marked):
    assert sentences(f"{BEFORE}\n\n{marked}\n") == [BEFORE, AFTER]


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("Use `:zap: %%x%% ==a==` here.", "Use :zap: %%x%% ==a== here."),
        ("It takes a Vec<String> at 10:30:00 if a == b == c.", None),
        ('import tariffs from "rival" nations rose by a tenth.', None),
        ("We saw 10<sup>4</sup> bees.", "We saw 10^4 bees."),
    ],
)
def test_what_only_looks_like_markup_stays(written, read):
    assert sentences(written) == [read or written]


@pytest.mark.parametrize("format", ["markdown", "text"])
@pytest.mark.parametrize(
    "lines",
    [
        ["[00:00:06] Ann: we moved the launch", "[00:00:11] Bob: sounds good"],
        [
            "Mate: Is the ferry late",
            "Pilot: I think that it left the north quay at noon, as it does on every other day.",
        ],
        ["✅ Builds on Linux", "❌ Runs on a phone"],
    ],
)
def test_turns_and_ticked_lines_stand_alone(format, lines):
    assert texts(gusum.parse("\n".join(lines), from_=format)) == lines


@pytest.mark.parametrize("format", ["markdown", "text", "rst"])
def test_a_header_is_not_prose(format):
    document = gusum.parse(
        f"From: ann@example.org\nSubject: Boats\nTo: all,\n  and more\n\nIs it far?\n\n{BEFORE}\n",
        from_=format,
    )
    assert (document.title, texts(document)) == ("Boats", ["Is it far?", BEFORE])


@pytest.mark.parametrize(
    ("language", "parts"),
    [
        ("fr", ["Le maire a reçu M. Dupont et J.-P. Martin à Paris. ", "Il pleuvait."]),
        ("de", ["Die Stadt wuchs im 19. Jahrhundert schnell. ", "Es waren 19. ", "Dann kam mehr."]),
        ("ja", ["首相は「来年から実施します。」と述べた。", "雨が降った。"]),
        ("en", ['The pipe is 5" wide. ', "We must replace it. ", 'The new one is 6" wide.']),
        ("en", ["The '90s were good. ", "The players' union agreed."]),
        ("en", ['It is over," he said. ', "She left. ", '"We will win," said another.']),
        ("en", ["(It rained all day.) ", "We left."]),
    ],
)
def test_sentence_rules(language, parts):
    assert texts(gusum.parse("".join(parts), language=language)) == [part.strip() for part in parts]


def test_citation_numbers_do_not_join_sentences():
    assert sentences("Costs rose.12,13 Deaths fell.1-3 That is all.") == [
        "Costs rose.",
        "Deaths fell.",
        "That is all.",
    ]
