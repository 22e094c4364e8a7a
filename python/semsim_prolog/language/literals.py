"""From a marked tree to literals, in the paper's order."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable

from semsim_prolog.language.entities import is_inside_name
from semsim_prolog.language.relations.rule import Link
from semsim_prolog.language.tree import Node, Words
from semsim_prolog.logic import Literal, Span


def literals_of(text: str, words: Words, links: Iterable[Link]) -> tuple[Literal, ...]:
    """Concepts in word order, each followed by its type and its relations to earlier ones."""
    concepts = [word for word in words if word.kind]
    variables = {word: f"x{number}" for number, word in enumerate(concepts, 1)}
    extents = _extents(words)
    closed_by: defaultdict[int, list[Link]] = defaultdict(list)
    for link in links:
        closed_by[max(link.head.position, link.dependent.position)].append(link)

    def span(first: Node, second: Node) -> Span:
        start = min(extents[first][0], extents[second][0])
        end = max(extents[first][1], extents[second][1])
        return Span(text[start:end], start, end)

    literals = []
    for word in concepts:
        args, own = (variables[word],), span(word, word)
        literals.append(Literal(word.kind, word.name, args, own, None, word.position))
        if word.entity and not is_inside_name(word):
            named = span(_first_of_name(word), word)
            literals.append(Literal("ne", word.entity, args, named, None, word.position))
        for relation, head, dependent, rule in sorted(closed_by[word.position], key=_distance):
            pair = variables[head], variables[dependent]
            literals.append(Literal("sr", relation, pair, span(head, dependent), rule))
    return tuple(literals)


def _extents(words: Words) -> dict[Node, tuple[int, int]]:
    """A concept of several words reaches from the first of them to the last."""
    extents = {word: (word.start, word.end) for word in words}
    for word in words:
        if word.part_of is not None and word.pos != "VERB":
            start, end = extents[word.part_of]
            extents[word.part_of] = min(start, word.start), max(end, word.end)
    return extents


def _first_of_name(word: Node) -> Node:
    while earlier := next(filter(is_inside_name, word.children), None):
        word = earlier
    return word


def _distance(link: Link) -> int:
    return abs(link.head.position - link.dependent.position)
