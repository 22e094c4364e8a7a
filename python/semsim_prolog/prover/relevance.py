"""Which glossary entries and rules a pair could use, so that only those travel to Prolog.

Matching is Prolog's work. This is coarser, and so holds back nothing that could apply.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple, TypeAlias

from semsim_prolog.logic import CONCEPT_KINDS, LogicForm

# A string is a piece of a word in the text. A tuple is a whole concept or term, in pieces.
Key: TypeAlias = str | tuple[str, ...]

_PIECE = re.compile(r"[a-z]+|[0-9]+")
_ALWAYS = ""


class _Trigger(NamedTuple):
    """The entry at `position` may apply once all of `needs` are present, and then adds `gives`."""

    position: int
    needs: frozenset[Key]
    gives: frozenset[Key]


class Relevance:
    """An index of entries, as the `read` service returns them."""

    def __init__(self, entries: Sequence[Any]) -> None:
        self._triggers: dict[Key, list[_Trigger]] = defaultdict(list)
        for position, entry in enumerate(entries):
            for needs, gives in _needs_and_gives(entry):
                trigger = _Trigger(position, frozenset(needs), frozenset(gives))
                for key in trigger.needs or [_ALWAYS]:
                    self._triggers[key].append(trigger)

    def positions(self, a: LogicForm, b: LogicForm) -> list[int]:
        """Those of the entries that either form can reach, in order."""
        return sorted(self._reach(_form_keys(a) | _form_keys(b))[0])

    def words_implied(self, form: LogicForm) -> list[str]:
        own = _form_keys(form)
        terms = (key for key in self._reach(own)[1] if isinstance(key, tuple))
        return sorted({piece for pieces in terms for piece in pieces if piece not in own})

    def _reach(self, keys: set[Key]) -> tuple[set[int], set[Key]]:
        present = {_ALWAYS, *keys}
        pending, positions = list(present), set()
        while pending:
            for position, needs, gives in self._triggers.get(pending.pop(), ()):
                if needs <= present:
                    positions.add(position)
                    pending += gives - present
                    present |= gives
        return positions, present


def _needs_and_gives(entry: Any) -> Iterator[tuple[Iterable[Key], Iterable[Key]]]:
    match entry:
        case ["rule", conclusions, conditions, *_]:
            yield map(_pieces, _words(conditions)), _concept_keys(_words(conclusions))
        case ["glossary", relation, [_, first, _], [_, second, _], *_]:
            term, other = _pieces(" ".join(first)), _pieces(" ".join(second))
            for start, end in [(term, other), (other, term)][: 2 if relation == "synonym" else 1]:
                gives = [] if relation == "opposite" else [end]
                yield start, gives  # it is in the text
                yield [start], gives  # another entry leads to it


def _words(literals: Iterable[Any]) -> list[str]:
    return [word for kind, word, *_ in literals if kind in CONCEPT_KINDS and isinstance(word, str)]


def _form_keys(form: LogicForm) -> set[Key]:
    spellings = (word for token in form.tokens for word in (token.text, token.lemma))
    return _concept_keys([concept.name for concept in form.concepts]) | _text_keys(spellings)


def _concept_keys(words: Sequence[str]) -> set[Key]:
    return {*map(_pieces, words), *_text_keys(words)}


def _text_keys(words: Iterable[str]) -> set[str]:
    """The pieces of every spelling that Prolog may match: P.S.U. and PSUs give psu."""
    text = " ".join(words)
    pieces = _pieces(f"{text} {text.replace('.', '')}")
    return {*pieces, *(piece.removesuffix("s") for piece in pieces)}


def _pieces(text: str) -> tuple[str, ...]:
    return tuple(_PIECE.findall(text.lower()))
