"""GUSUM picks a document's key sentences, on this machine, without an LLM.

    summary = gusum.summarize(text, words=75)
    summary.text, summary.sentences[0].start

This module is the whole public API, for programs, front ends and plugins alike.
"""

from gusum.analysis import Analysis
from gusum.blocks import Block, Extraction, Mark
from gusum.context import Context
from gusum.document import Document, Paragraph, Section, Sentence
from gusum.errors import (
    GusumError,
    InputError,
    LengthError,
    LimitError,
    ModelError,
    OptionError,
    PluginError,
    unknown_name,
)
from gusum.files import find_documents
from gusum.length import Budget
from gusum.measures.orderings import normalised_l1
from gusum.methods import Method, describe_method, methods
from gusum.model.preparation import download_model, model_is_ready
from gusum.options import SETTINGS, Options, Setting
from gusum.pipeline import analyze, check_names, combine, relevance, summarize, wesm
from gusum.plugins import plugin_names
from gusum.progress import Progress, progress_to, track
from gusum.protocols import BinaryParser, Embedder, Measure, Parser, Ranker, Ranking, TopicScheme
from gusum.reading import format_of, parse, read
from gusum.settings import Settings, load_settings, user_settings_path
from gusum.summary import ParagraphTerm, Quality, ScoredSentence, Summary
from gusum.text.texts import Texts
from gusum.text.visible import escape_markdown, one_line, visible
from gusum.tldr import format_tldr

__version__ = "0.1.0"

__all__ = [
    "SETTINGS",
    "Analysis",
    "BinaryParser",
    "Block",
    "Budget",
    "Context",
    "Document",
    "Embedder",
    "Extraction",
    "GusumError",
    "InputError",
    "LengthError",
    "LimitError",
    "Mark",
    "Measure",
    "Method",
    "ModelError",
    "OptionError",
    "Options",
    "Paragraph",
    "ParagraphTerm",
    "Parser",
    "PluginError",
    "Progress",
    "Quality",
    "Ranker",
    "Ranking",
    "ScoredSentence",
    "Section",
    "Sentence",
    "Setting",
    "Settings",
    "Summary",
    "Texts",
    "TopicScheme",
    "analyze",
    "check_names",
    "combine",
    "describe_method",
    "download_model",
    "escape_markdown",
    "find_documents",
    "format_of",
    "format_tldr",
    "load_settings",
    "methods",
    "model_is_ready",
    "normalised_l1",
    "one_line",
    "parse",
    "plugin_names",
    "progress_to",
    "read",
    "relevance",
    "summarize",
    "track",
    "unknown_name",
    "user_settings_path",
    "visible",
    "wesm",
]
