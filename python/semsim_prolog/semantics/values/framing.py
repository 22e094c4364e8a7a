"""What the words around a measure make of it: a time ago or ahead, a change of temperature."""

from collections.abc import Sequence

from semsim_prolog.parsing.vocabulary import word_set
from semsim_prolog.semantics.values.bounds import CHANGES
from semsim_prolog.semantics.values.passage import WORD_END, Passage, pattern
from semsim_prolog.semantics.values.unit_names import Unit

_AGO = pattern(rf" ago{WORD_END}")
_AHEAD = pattern(rf"(?: from (?:now|today)| hence|'s? time){WORD_END}")
_RELATIVE = word_set("above below colder cooler higher hotter less lower more warmer")
_DIFFERENCES = CHANGES | word_set(
    "cool cooling warm warming difference deviation gap margin reduction swing tolerance"
)


def framed(passage: Passage, start: int, end: int, units: Sequence[Unit]) -> list[Unit]:
    """`units`, each with the frame that it has from `start` to `end`, bound words included."""
    return [unit._replace(frame=_frame(passage, start, end, unit)) for unit in units]


def _frame(passage: Passage, start: int, end: int, unit: Unit) -> str:
    if unit.dimension == "temperature":
        return "difference" if _is_difference(passage, start, end) else ""
    if not unit.is_time:
        return ""
    if passage.match(_AGO, end):
        return "ago"
    is_past = any(token.tag in ("VBD", "VBN") for token in passage.tokens)
    is_coming = passage.word_before(start) == "in" and not is_past
    return "ahead" if is_coming or passage.match(_AHEAD, end) else ""


def _is_difference(passage: Passage, start: int, end: int) -> bool:
    """As in "rose by 5 °C", "a drop of 5 °C", "a 5 °C rise" and "5 °C warmer"."""
    index = passage.index_at(start)
    before = [token.lemma.lower() for token in passage.tokens[max(index - 2, 0) : index]]
    if before[-1:] == ["of"]:
        before.pop()
    if before and (before[-1] in ("by", "±") or before[-1] in _DIFFERENCES):
        return True
    return any(
        token.text.lower() in _RELATIVE or (token.pos == "NOUN" and token.lemma in _DIFFERENCES)
        for token in passage.tokens_after(end)[:1]
    )
