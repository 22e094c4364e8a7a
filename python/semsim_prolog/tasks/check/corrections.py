"""Corrections of a claim's evidence. prolog/semsim/policy/context/corrections.pl decides."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from functools import cache, lru_cache

from semsim_prolog.lexicon.word_classes import any_of, word_class
from semsim_prolog.logic import Term, term
from semsim_prolog.parsing.taxonomy import is_a
from semsim_prolog.semantics.reader import text_status
from semsim_prolog.semantics.values import find_values
from semsim_prolog.tasks.check.entries import Entry
from semsim_prolog.tasks.context_facts import answer, form_of, holds, token_terms
from semsim_prolog.tasks.vocabulary import is_numeral, kin, stem_of, stems

_REACH = 12
_CUES = ("correction_label", "fault", "correcting", "insisting")


class Corrections:
    def __init__(self, entries: Sequence[Entry]) -> None:
        self._entries = entries
        self._wording = cache(self._wording_of)

    def against(self, claim: str, used: Sequence[int], further: Collection[int]) -> int | None:
        """The entry that takes the claim back: one soon after those `used`, or one of `further`."""
        pairs = ((own, at) for own in used for at in sorted({*self._after(own), *further}))
        return next((at for own, at in pairs if self._version(claim, own, at) == "old"), None)

    def is_outdated(self, own: int, claim: str) -> bool:
        """Whether the entry has been corrected to what the claim says."""
        return any(self._version(claim, own, at) == "new" for at in self._after(own))

    def _after(self, own: int) -> range:
        return range(own + 1, min(own + 1 + _REACH, len(self._entries)))

    def _version(self, claim: str, own: int, at: int) -> str:
        entry, correction = self._entries[own], self._wording(at)
        if not correction or at <= own or entry.document is not self._entries[at].document:
            return "none"
        earlier = self._entries[max(at - _REACH, 0) : at]
        others = (e for e in earlier if e is not entry and e.document is entry.document)
        return str(
            answer(
                "corrected",
                _said(correction, with_kin=True),
                term("next" if at == own + 1 else "far", _said(entry.sentence.text)),
                [_said(each.sentence.text) for each in others],
                _said(claim),
            )
        )

    def _wording_of(self, at: int) -> str:
        """Empty unless the entry is a correction. "That was wrong" may go on in the next."""
        sentence = self._entries[at].sentence
        text = sentence.own_text
        if sentence.cell or not (_cue().search(text) and holds("is_correction", token_terms(text))):
            return ""
        goes_on = not _particulars(text) and stems(text) & word_class("fault")
        following = self._entries[at + 1 : at + 2] if goes_on else []
        return " ".join([text, *(each.sentence.own_text for each in following)])


@lru_cache(maxsize=256)
def _said(text: str, *, with_kin: bool = False) -> Term:
    words = {stem for stem in stems(text) if not is_numeral(stem)}
    words = words.union(*map(kin, words)) if with_kin else words
    return term("said", token_terms(text), (*sorted(words),), [*_particulars(text)])


def _particulars(text: str) -> tuple[Term, ...]:
    if text_status(text) != "ok":
        return ()
    values = find_values(form_of(text))
    names = (
        term("name", "place" if is_a(each.entity, "location") else "party", stem_of(each.text))
        for each in form_of(text).tokens
        if each.pos == "PROPN" and each.start and not _cue().match(each.text)
        if not any(value.first <= each.position <= value.last for value in values)
    )
    return (*(value.term for value in values), *names)


@cache
def _cue() -> re.Pattern[str]:
    words = [word for name in _CUES for word in word_class(name)]
    return re.compile(rf"\b{any_of(words)}\b", re.IGNORECASE)
