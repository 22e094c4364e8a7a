"""A logic form's graph unfolded into trees, which stay readable on a narrow screen."""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Sequence
from typing import NamedTuple

from semsim_prolog.logic import RELATIONS, Literal
from semsim_prolog.report.html.marking import Mark, Piece, mark_word

MAX_DEPTH = 4
_RANK = {relation: rank for rank, relation in enumerate(RELATIONS)}


class Node(NamedTuple):
    """A variable. A `repeated` node has no edges, and refers to the full node elsewhere."""

    variable: str
    word: Piece
    notes: tuple[str, ...]
    repeated: bool
    edges: tuple[tuple[Literal, Node], ...]


def role_trees(literals: Sequence[Literal], marks: Sequence[Mark] = ()) -> list[Node]:
    """Trees that hold every variable of `literals`, and each relation exactly once."""
    about: dict[str, list[Literal]] = {arg: [] for literal in literals for arg in literal.args}
    outgoing: dict[str, list[Literal]] = defaultdict(list)
    for literal in literals:
        (outgoing if literal.kind == "sr" else about)[literal.args[0]].append(literal)
    dependents = {relation.args[1] for relations in outgoing.values() for relation in relations}
    waiting = deque(sorted(about, key=lambda variable: variable in dependents))
    drawn: set[str] = set()

    def draw(variable: str, depth: int) -> Node:
        word, notes = _describe(about[variable], marks)
        if variable in drawn or (depth == MAX_DEPTH and outgoing[variable]):
            waiting.appendleft(variable)
            return Node(variable, word, notes, True, ())
        drawn.add(variable)
        # One order of roles for every sentence, so that a swap shows at a glance.
        relations = sorted(outgoing[variable], key=lambda edge: _RANK.get(edge.name, len(_RANK)))
        edges = tuple((relation, draw(relation.args[1], depth + 1)) for relation in relations)
        return Node(variable, word, notes, False, edges)

    trees = []
    while waiting:
        if (root := waiting.popleft()) not in drawn:
            trees.append(draw(root, 0))
    return trees


def _describe(literals: Sequence[Literal], marks: Sequence[Mark]) -> tuple[Piece, tuple[str, ...]]:
    concepts = [literal for literal in literals if literal.is_concept]
    name = ", ".join(concept.name for concept in concepts) or "?"
    notes = (literal.kind.upper() if literal.is_concept else literal.name for literal in literals)
    return mark_word(name, concepts[0].span if concepts else None, marks), tuple(notes)
