"""The words of an argument, trimmed to its longest noun phrase."""

from collections.abc import Callable, Iterable, Sequence

from semsim_prolog.logic import Token
from semsim_prolog.parsing.tree import Node

_NOMINAL = ("NOUN", "PROPN", "PRON", "NUM")
_CLAUSES = ("relcl", "acl", "advcl", "ccomp", "xcomp", "csubj", "pcomp", "parataxis")
_SIGNS = ("$", "``", "''", "-LRB-", "-RRB-")
_NOT_OF_THE_PHRASE = (*_CLAUSES, "appos", "nsubj", "mark")


def lowered_words(words: Iterable[Node | Token]) -> tuple[str, ...]:
    """The words that the measures compare: stop words stay, and punctuation goes."""
    return tuple(word.text.lower() for word in words if _is_word(word))


def trimmed(heads: Sequence[Node], *, without: Node) -> list[Node]:
    """The longest noun phrase under `heads`, or all their words if they have no noun.

    `without` is left out with all below it: a verb is no part of its own argument.
    """
    words = _below(heads, lambda word: word is not without)
    nouns = [word for word in words if word.pos in _NOMINAL]
    # A noun that only modifies another lies within that one's phrase.
    outermost = [noun for noun in nouns if noun.dep not in ("compound", "nummod") or noun in heads]
    phrases = [_noun_phrase(noun, without) for noun in outermost]
    return max(phrases, key=len, default=[word for word in words if _is_word(word)])


def _noun_phrase(noun: Node, without: Node) -> list[Node]:
    def belongs(word: Node) -> bool:
        opens_clause = word.dep == "prep" and word.child("pcomp") is not None
        return word is not without and word.dep not in _NOT_OF_THE_PHRASE and not opens_clause

    words = _below([noun], belongs)
    # Keep the unbroken run around the noun, so that the phrase is one span of the sentence.
    offset = noun.position - words.index(noun)
    run = [word for index, word in enumerate(words) if word.position - index == offset]
    kept = [word for word in run if _is_word(word) or word.tag in _SIGNS or word.text == "%"]
    while len(kept) > 1 and kept[-1].dep == "cc":
        kept.pop()
    return kept


def _below(heads: Sequence[Node], belongs: Callable[[Node], bool]) -> list[Node]:
    found = list(heads)
    for word in found:
        found.extend(filter(belongs, word.children))
    return sorted(set(found), key=lambda word: word.position)


def _is_word(word: Node | Token) -> bool:
    return any(map(str.isalnum, word.text))
