"""SRT and WebVTT. Cues are joined into what each speaker says.

webvtt-py reads each cue's text. The cues are located here, since spans need their offsets.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

import webvtt

from gusum.blocks import Block, Extraction
from gusum.errors import InputError
from gusum.limits import MAX_BLOCKS, check_limit
from gusum.parsers.alignment import Aligner
from gusum.progress import track

_CLOCK = r"((?:\d{1,3}:)?\d\d?:\d\d)[,.](\d{1,3})"
_TIMING = re.compile(rf"^[ \t]*{_CLOCK}[ \t]*-->[ \t]*{_CLOCK}.*", re.MULTILINE)
_NOT_SPEECH = re.compile(r"\{\\[^{}]{0,80}\}|\[[^\[\]]{0,40}\]|^\([^()]{0,40}\)$|[♪♫]")
_NEW_SPEAKER = re.compile(r"(?:-|>>+)\s*|((?:[A-ZÀ-Þ][\w.'’-]*)(?: [A-ZÀ-Þ\d][\w.'’-]*){0,2}): ")
_PAUSE_SECONDS = 2
_PARAGRAPH_CHARACTERS = 700


class _Cue(NamedTuple):
    start: int
    end: int
    seconds: float
    pause: float
    voice: str | None
    lines: list[str]


class VttParser:
    extensions: tuple[str, ...] = (".vtt",)

    def parse(self, source: str) -> Extraction:
        aligner, blocks, times = Aligner(source), [Block("paragraph")], []
        speaker: str | None = None
        shown: list[str] = []
        for cue in _cues(source):
            aligner.skip_to(cue.start)
            times.append((cue.start, cue.seconds))
            for number, line in enumerate(cue.lines):
                if line in shown:  # automatic captions repeat the line above
                    aligner.pass_over(line, cue.end)
                    continue
                if label := _NEW_SPEAKER.match(line):
                    aligner.pass_over(label[0], cue.end)
                voice = (label[1] or line if label else None) or cue.voice or speaker
                if voice != speaker or (number == 0 and _is_a_rest(blocks[-1], cue.pause)):
                    blocks.append(Block("paragraph"))
                speaker, speech = voice, line[label.end() :] if label else line
                aligner.add(blocks[-1], "\n" + speech, cue.end)
            shown = cue.lines
        return Extraction(blocks, times=times)


class SrtParser(VttParser):
    extensions = (".srt",)


def _is_a_rest(block: Block, pause: float) -> bool:
    is_due = pause >= _PAUSE_SECONDS or len(block) > _PARAGRAPH_CHARACTERS
    return is_due and (block.last_character in ".!?。！？" or pause >= 3 * _PAUSE_SECONDS)


def _cues(source: str) -> Iterator[_Cue]:
    timings = list(_TIMING.finditer(source))
    check_limit(len(timings), MAX_BLOCKS, "cues")
    if not timings and re.sub(r"^\W*WEBVTT.*", "", source).strip():
        raise InputError("no subtitle cues (lines such as 00:00:01,000 --> 00:00:02,500) in it")
    ends = [*(timing.start() for timing in timings[1:]), len(source)]
    spoken_until = 0.0
    for timing, end in track("Parsing", zip(timings, ends, strict=False), len(timings)):
        payload = re.split(r"\n\r?\n|\n\s*\d+\s*$", source[timing.end() : end], maxsplit=1)[0]
        caption = webvtt.Caption(text=payload.strip().splitlines())
        lines = [_NOT_SPEECH.sub("", line.strip()).strip() for line in caption.text.splitlines()]
        seconds = _seconds(timing[1], timing[2])
        yield _Cue(
            timing.end(),
            end,
            seconds,
            seconds - spoken_until,
            caption.voice,
            [*filter(None, lines)],
        )
        spoken_until = _seconds(timing[3], timing[4])


def _seconds(clock: str, fraction: str) -> float:
    whole: int = sum(int(part) * 60**power for power, part in enumerate(reversed(clock.split(":"))))
    return whole + float(f"0.{fraction}")
