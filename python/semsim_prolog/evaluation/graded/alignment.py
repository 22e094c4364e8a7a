"""Are the explanations right? The proof's matches against people's chunk alignments."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from semsim_prolog.corpora import CORPORA, LabelledPair
from semsim_prolog.evaluation.context import Context
from semsim_prolog.evaluation.graded.chunk_alignments import (
    CORPUS,
    Characters,
    Link,
    load_alignments,
)
from semsim_prolog.evaluation.graded.measurements import Measurements
from semsim_prolog.logic import LogicForm, Span, Token
from semsim_prolog.tasks.train.figure_table import Cell, FigureTable
from semsim_prolog.tasks.train.metrics import ratio


def run(context: Context) -> Iterator[FigureTable]:
    aligned = load_alignments(context, "test") if context.wants(CORPUS) else None
    if aligned is None:
        return
    pairs = [LabelledPair(a, b, 0.0) for a, b, _ in aligned]
    forms = context.forms(pairs)
    systems = {
        "identical lemmas, all words": [same_lemmas(_words(a), _words(b)) for a, b in forms],
        "identical lemmas, concepts": [same_lemmas(_concepts(a), _concepts(b)) for a, b in forms],
        "the proof's matches": [
            [(_characters(match.a), _characters(match.b)) for match in each.matches]
            for each in Measurements.of(context).measure(pairs)
        ],
    }
    gold = [pair.links for pair in aligned]
    yield FigureTable(
        "graded-alignment",
        f"Word alignment on {CORPORA[CORPUS].title} test, {len(pairs):,} pairs",
        ["System", "Links", "Precision", "Recall", "F1"],
        [[system, *link_quality(links, gold)] for system, links in systems.items()],
        [
            "Precision: the share of links that join words of two aligned chunks.",
            f"Recall: the share of the {sum(map(len, gold)):,} aligned chunk pairs with a link.",
            "Nothing is trained. Chunks aligned as opposites count, and matches omit those.",
        ],
    )


def link_quality(found: Sequence[Sequence[Link]], gold: Sequence[Sequence[Link]]) -> list[Cell]:
    """The number of links, and their precision, recall and F1 over all the pairs."""
    right = recalled = 0
    for links, chunks in zip(found, gold, strict=True):
        right += sum(_touches(link, chunks) for link in links)
        recalled += sum(_touches(chunk, links) for chunk in chunks)
    count = sum(map(len, found))
    precision, recall = ratio(right, count), ratio(recalled, sum(map(len, gold)))
    return [count, precision, recall, ratio(2 * precision * recall, precision + recall)]


def same_lemmas(a: Iterable[Token], b: Iterable[Token]) -> list[Link]:
    """One to one. The repeats of a lemma are paired in order."""
    waiting: defaultdict[str, list[Token]] = defaultdict(list)
    for token in b:
        waiting[token.lemma.lower()].append(token)
    return [
        (_characters(token), _characters(partners.pop(0)))
        for token in a
        if (partners := waiting[token.lemma.lower()])
    ]


def _touches(link: Link, others: Iterable[Link]) -> bool:
    return any(link[0] & a and link[1] & b for a, b in others)


def _words(form: LogicForm) -> list[Token]:
    return [token for token in form.tokens if any(map(str.isalnum, token.text))]


def _concepts(form: LogicForm) -> list[Token]:
    positions = {concept.token for concept in form.concepts}
    return [token for token in form.tokens if token.position in positions]


def _characters(place: Span | Token) -> Characters:
    return frozenset(range(place.start, place.end))
