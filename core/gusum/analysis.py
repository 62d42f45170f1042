"""A document scored by one method. Any number of summaries can then be drawn from it cheaply."""

from dataclasses import replace

import numpy as np

from gusum import plugins
from gusum.arrays import Floats
from gusum.cache import cached_property
from gusum.context import Context
from gusum.document import Document
from gusum.errors import PluginError
from gusum.keywords import top_keywords
from gusum.length import Budget, budget_for, nothing_fits
from gusum.methods import find_method
from gusum.options import Options
from gusum.protocols import Ranking
from gusum.repeats import Said
from gusum.selection import select_in_rounds
from gusum.summary import Quality, ScoredSentence, Summary

_KEYWORDS = 10
_QUERY_SHARE = 0.98
_UNRELATED = 0.1


class Analysis:
    def __init__(self, document: Document, options: Options) -> None:
        self.document = document
        self.options = options
        self.method = find_method(options.method)
        self._context = Context(document, options)
        self._scheme = plugins.registered_name("topics", options.topics or self.method.topics)
        self._ranking = self._rank()
        self.scores: Floats = self._ranking.scores
        """A score for each sentence; higher is better. The scale is the method's own."""
        self.relevance: Floats | None = None
        """How well each sentence answers the query, from 0 to 1, if there is a query."""
        if options.query and options.query.strip() and document.sentences:
            from gusum.query import sentence_relevance

            self.relevance = sentence_relevance(self._context, options.query)
            self.scores = _QUERY_SHARE * self.relevance + (1 - _QUERY_SHARE) * self._standing()
        self.topics: list[int] = self.topics_by(self._scheme)
        """Each sentence's topic under the method's scheme, numbered from 0 as they first occur."""
        choice = self._context.embedded_with
        self.embedder: str | None = choice.name if choice else None
        """The embedder that ran, if any did."""
        self.notes: tuple[str, ...] = (choice.note,) if choice and choice.note else ()

    @cached_property
    def ranks(self) -> list[int]:
        """Each sentence's place by score, from 0 for the best."""
        places: list[int] = np.argsort(np.argsort(-self.scores, kind="stable")).tolist()
        return places

    @cached_property
    def _keywords(self) -> list[str]:
        return self.keywords()

    def summary(
        self,
        *,
        sentences: int | None = None,
        words: int | None = None,
        percent: float | None = None,
        span: tuple[int, int] | None = None,
    ) -> Summary:
        """A summary of the document, or of `span` of its text. Only selection runs again.

        The length is the options' unless one is given. `measured` adds the quality.
        """
        lengths = {"sentences": sentences, "words": words, "percent": percent}
        options = self.options.updated({k: v for k, v in lengths.items() if v is not None})
        everything = self.document.sentences
        among = self.document.sentences_in(*span) if span else range(len(everything))
        by_section = options.sections and not span
        parts = [each.sentences for each in self.document.sections] if by_section else [among]
        chosen: set[int] = set()
        for part in filter(None, parts):
            budget = budget_for(options, everything[part.start : part.stop])
            chosen.update(self.choose(budget, part))
        if among and not chosen:
            raise nothing_fits(budget, everything[among.start : among.stop])
        notes = list(self.notes)
        if not among:
            notes.append("no prose to summarize")
        elif self.relevance is not None and self.relevance.max() < _UNRELATED:
            notes.append("nothing here seems to answer the query")
        return Summary(
            sentences=[self.scored(index, True) for index in sorted(chosen)],
            source=self.document.source,
            method=self.method.name,
            embedder=self.embedder,
            language=self.document.language,
            keywords=self.keywords(span) if span else self._keywords,
            score_all=lambda: [self.scored(index, index in chosen) for index in among],
            budget=budget if chosen and not by_section else None,
            notes=tuple(notes),
        )

    def choose(self, budget: Budget, among: range | None = None) -> list[int]:
        """The indices of the sentences that fill `budget`, in the order of their choosing."""
        sentences = self.document.sentences
        among = range(len(sentences)) if among is None else among
        if not among:
            return []
        if self._ranking.select and self._scheme == "none" and self.relevance is None:
            return self._ranking.select(among, budget)
        order = np.argsort(-self.scores[among.start : among.stop], kind="stable") + among.start
        ranked: list[int] = order.tolist()
        if self.relevance is not None and budget.unit != "sentences":
            ranked = self._without_filler(ranked, budget, self.relevance)
        places = select_in_rounds(
            [sentences[index] for index in ranked],
            [self.topics[index] for index in ranked],
            budget,
            Said(near=self._ranking.drops_rewordings),
        )
        return [ranked[place] for place in places]

    def measure(self, summary: Summary | str, *names: str) -> Quality:
        """Score a summary of this document, by default with WESM, beside the opening sentences.

        This can take far longer than the summary did.
        """
        from gusum.quality import assess

        return assess(summary, self._context, names or ("wesm",))

    def measured(self, summary: Summary) -> Summary:
        """`summary` with the measures that the options ask for."""
        names = ["wesm"] * self.options.wesm + list(self.options.measure)
        if not names or not summary.sentences:
            return summary
        quality = self.measure(summary, *names)
        return replace(summary, quality=quality, notes=summary.notes + quality.notes)

    def keywords(self, span: tuple[int, int] | None = None, count: int = _KEYWORDS) -> list[str]:
        """The top keywords of the document, or of `span` of its text."""
        among = self.document.sentences_in(*span) if span else range(len(self.document.sentences))
        return top_keywords(self._context.texts, among, count)

    def explain(self, index: int) -> list[str]:
        """Why the sentence at `index` scored as it did: short plain phrases, weightiest first."""
        reasons = self._ranking.reasons(index) if self._ranking.reasons else []
        if self.relevance is not None and self.relevance[index] >= 0.2:
            reasons = ["it is close to the query", *reasons]
        return [*reasons, f"it ranks {self.ranks[index] + 1} of {len(self.ranks)} by score"]

    def topics_by(self, scheme: str) -> list[int]:
        """Each sentence's topic under `scheme`, such as `texttiling` or `themes`."""
        if not self.document.sentences:
            return []
        topics = np.asarray(plugins.load("topics", scheme)(self._context))
        self._check_one_each(topics, f"the topic scheme {scheme}")
        numbers: dict[int, int] = {}
        return [numbers.setdefault(topic, len(numbers)) for topic in topics.tolist()]

    def scored(self, index: int, selected: bool) -> ScoredSentence:
        each = self.document.sentences[index]
        return ScoredSentence(
            each.text, each.start, each.end, each.line, float(self.scores[index]), each.section,
            self.topics[index], selected, index, self.document.source, each.page, each.time,
        )  # fmt: skip

    def _rank(self) -> Ranking:
        ranker = plugins.load("rankers", self.method.ranker)
        result = ranker(self._context) if self.document.sentences else []
        ranking = result if isinstance(result, Ranking) else Ranking(np.asarray(result))
        scores = np.asarray(ranking.scores, np.float64)
        self._check_one_each(scores, f"the ranker {self.method.ranker}")
        return ranking._replace(scores=scores)

    def _check_one_each(self, values: Floats, plugin: str) -> None:
        if values.shape != (len(self.document.sentences),) or not np.isfinite(values).all():
            raise PluginError(f"{plugin} must give one finite number for each sentence")

    def _standing(self) -> Floats:
        """The ranker's scores as shares of the sentences that they beat."""
        scores = self._ranking.scores
        return np.searchsorted(np.sort(scores), scores) / len(scores)

    def _without_filler(self, ranked: list[int], budget: Budget, relevance: Floats) -> list[int]:
        """Those near enough to the query to be worth room; all, if none of them fits."""
        floor = relevance[ranked[0]] / 3
        kept = [index for index in ranked if relevance[index] >= floor]
        fits = any(budget.cost(self.document.sentences[index]) <= budget.amount for index in kept)
        return kept if fits else ranked
