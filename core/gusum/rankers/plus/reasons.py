"""Why a sentence scored as it did: what the network would lose without each kind of evidence."""

import numpy as np

from gusum.arrays import Floats, Ints
from gusum.rankers.plus.layout import Layout
from gusum.rankers.plus.lexicon import ROLES
from gusum.rankers.plus.network import Network
from gusum.rankers.plus.readability import Flaw

_NOTICEABLE = 0.1
_MOST_REASONS = 3
_FLAWS = {
    Flaw.FRAGMENT: "is not a whole sentence",
    Flaw.LEAD_IN: "leads to something that a summary would not show",
    Flaw.POINTS_BACK: "needs the sentence before it",
    Flaw.BOILERPLATE: "is boilerplate",
    Flaw.QUESTION: "is a question",
    Flaw.ASIDE: "is an aside or an instruction",
    Flaw.CLUTTER: "is full of symbols",
}


def reasons(
    layout: Layout, network: Network, inputs: Floats, prior: Floats, flaws: Ints, index: int
) -> list[str]:
    phrases = _phrases(layout, index)
    kinds = np.array([name.partition(".")[0] for name in network.names])
    usual = inputs[:: max(1, len(inputs) // 500)].mean(axis=0)
    without = [np.where(kinds == kind, usual, inputs[index]) for kind in phrases]
    scores = network(np.array([inputs[index], *without]))[:, 0]
    weighed = dict(zip(phrases.values(), (scores[0] - scores[1:]).tolist(), strict=True))
    is_summary = layout.role[index] == ROLES.index("summary")
    weighed[f"it is in the author's own {'summary' if is_summary else 'opening'}"] = prior[index]
    found = [
        why for why in sorted(weighed, key=lambda why: -weighed[why]) if weighed[why] > _NOTICEABLE
    ]
    against = [
        f"it counts for less because it {why}"
        for flaw, why in _FLAWS.items()
        if flaws[index] & flaw
    ]
    return found[:_MOST_REASONS] + against[:1]


def _phrases(layout: Layout, index: int) -> dict[str, str]:
    """For each kind of evidence that this sentence really shows, how to say it."""
    texts, sentence = layout.texts, layout.document.sentences[index]
    words = np.unique(texts.tokens[texts.bounds[index] : texts.bounds[index + 1]])
    words = words[texts.is_content[words]]
    stems = texts.stem_of[words]

    def named(weights: Floats) -> str:
        best = np.argsort(-weights, kind="stable")[:3]
        return ", ".join(texts.vocabulary[words[at]] for at in best if weights[at] > 0)

    title = named(layout.in_title[stems] * layout.rarity[stems])
    keywords = named(np.log(np.maximum(layout.frequency[stems], 1)) * layout.rarity[stems])
    opens = "section" if layout.section_start[index] == index else "paragraph"
    section = layout.document.sections[layout.section[index]].sentences
    is_last = (
        layout.paragraph[section[0]] < layout.paragraph[index] == layout.paragraph[section[-1]]
    )
    shown = {
        "title": title and f"it shares words with the title ({title})",
        "keywords": keywords and f"it has words that the document keeps using ({keywords})",
        "introduces": keywords and "it brings in terms that the rest builds on",
        "central": "it is close in meaning to the document's main passages",
        "states": "it is worded as a statement of purpose, problem or result",
        "wording": layout.model and "it is worded like a summary",
        "closes": is_last and "it is in the last paragraph of its section",
        "section": layout.role[index] >= 0 and f"it is under the heading “{sentence.section}”",
        "opens": layout.paragraph_start[index] == index and f"it opens its {opens}",
        "early": index < layout.size / 3 and "it comes early",
    }
    return {kind: phrase for kind, phrase in shown.items() if isinstance(phrase, str) and phrase}
