"""Seeded pairs of plain sentences, from each topic in turn."""

from random import Random

from . import topics
from .ambiguity import is_plain
from .grammar import Grammar
from .trees import tree_of

MOST_TOKENS = 20
TOPICS = {
    "core": Grammar,
    "existence": topics.ExistenceGrammar,
    "partitives": topics.PartitiveGrammar,
    "links": topics.LinkGrammar,
    "symmetry": topics.SymmetryGrammar,
    "modifiers": topics.ModifierGrammar,
    "apposition": topics.AppositionGrammar,
    "habits": topics.HabitGrammar,
    "mixed": topics.MixedGrammar,
}
# The larger grammars get more turns.
_TURNS = (*TOPICS, *["core"] * 5, "links", "mixed")


def topic_of(number):
    return _TURNS[number % len(_TURNS)]


def pair(seed, number, topic=None):
    """Each pair has its own stream of chance, so it can be made again alone."""
    grammar = TOPICS[topic or topic_of(number)](Random(f"{seed} {number}"))
    while True:
        a, b = grammar.pair()
        if a != b and all(is_plain(each) and len(tree_of(each)) <= MOST_TOKENS for each in (a, b)):
            return a, b
