"""From a marked tree to literals, in the paper's order."""

from collections.abc import Iterable

from semsim_prolog.logic import Literal, Span
from semsim_prolog.parsing.entities import is_inside_name
from semsim_prolog.parsing.tree import Node, Words
from semsim_prolog.semantics.relations.rule import Link


def literals_of(text: str, words: Words, links: Iterable[Link]) -> tuple[Literal, ...]:
    """Concepts in word order, each followed by its type and its relations to earlier ones."""
    spans = _spans(text, words)
    variables = {word: f"x{number}" for number, word in enumerate(spans, 1)}
    closed_by: dict[Node, list[Link]] = {word: [] for word in spans}
    for link in sorted(links, key=_distance):
        later = link.head if link.head.position > link.dependent.position else link.dependent
        closed_by[later].append(link)

    literals = []
    for word, span in spans.items():
        args = (variables[word],)
        literals.append(Literal(word.kind, word.name, args, span, None, word.position))
        if word.entity and not is_inside_name(word):
            name = _joined(text, _first_of_name(word), span)
            literals.append(Literal("ne", word.entity, args, name, None, word.position))
        for relation, head, dependent, rule in closed_by[word]:
            pair = variables[head], variables[dependent]
            both = _joined(text, spans[head], spans[dependent])
            literals.append(Literal("sr", relation, pair, both, rule))
    return tuple(literals)


def _spans(text: str, words: Words) -> dict[Node, Span]:
    """Each concept's characters. One of several words reaches from the first to the last."""
    spans = {
        word: Span(text[word.start : word.end], word.start, word.end) for word in words if word.kind
    }
    for word in words:
        if word.part_of in spans and word.pos != "VERB":
            spans[word.part_of] = _joined(text, word, spans[word.part_of])
    return spans


def _joined(text: str, one: Node | Span, other: Span) -> Span:
    start, end = min(one.start, other.start), max(one.end, other.end)
    return Span(text[start:end], start, end)


def _first_of_name(word: Node) -> Node:
    while earlier := next(filter(is_inside_name, word.children), None):
        word = earlier
    return word


def _distance(link: Link) -> int:
    return abs(link.head.position - link.dependent.position)
