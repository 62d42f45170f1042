"""Topic schemes."""

from itertools import accumulate, pairwise, permutations

from nltk.tokenize import TextTilingTokenizer

import gusum
from gusum.text.english import STOP_WORDS
from samples import BEES, BREAD, COMETS, MORTGAGES, SUBJECTS


def paragraph_topics(text, scheme):
    analysis = gusum.analyze(text, method="lead", topics=scheme)
    topics = [
        {analysis.topics[index] for index in each.sentences}
        for each in analysis.document.paragraphs
    ]
    assert all(len(each) == 1 for each in topics), "a topic is a run of whole paragraphs"
    return [each.pop() for each in topics]


def test_texttiling_finds_seams_at_least_as_well_as_nltk():
    seams, ours, theirs = {4, 8, 12}, 0, 0
    for order in list(permutations(SUBJECTS))[::3]:
        text = "\n\n".join(order)
        topics = paragraph_topics(text, "texttiling")
        ours += len(seams ^ {at + 1 for at, (a, b) in enumerate(pairwise(topics)) if a != b})
        tiles = TextTilingTokenizer(stopwords=list(STOP_WORDS)).tokenize(text)
        theirs += len(
            seams ^ set(accumulate(len(tile.strip().split("\n\n")) for tile in tiles[:-1]))
        )
    print(f"wrong or missed seams, of 24: ours {ours}, NLTK's {theirs}")
    assert ours <= theirs / 4


def test_themes_join_passages_that_are_far_apart():
    more_on_bread = "\n\n".join(reversed(BREAD.replace("loaf", "roll").split("\n\n")))
    text = "\n\n".join([BREAD, COMETS, MORTGAGES, more_on_bread, BEES])
    assert paragraph_topics(text, "themes") == [each for each in (0, 1, 2, 0, 3) for _ in range(4)]
    tiles = paragraph_topics(text, "texttiling")
    assert tiles == sorted(tiles)


def test_lda_groups_sentences_by_subject():
    topics = gusum.analyze("\n\n".join(SUBJECTS * 3), method="LDATRank").topics[:48]
    together = [(a // 12 == b // 12) for a in range(48) for b in range(a) if topics[a] == topics[b]]
    assert 2 <= len(set(topics)) <= 8
    assert sum(together) / len(together) > 0.4  # by chance, 0.23


def test_topics_are_covered_before_any_is_repeated():
    summary = gusum.summarize("\n\n".join(SUBJECTS), method="ET3Rank", sentences=4)
    assert [sentence["topic"] for sentence in summary.to_dict()["sentences"]] == [0, 1, 2, 3]
    assert [sentence.number // 12 for sentence in summary.sentences] == [0, 1, 2, 3]
