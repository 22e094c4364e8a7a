"""Putting edited passages to the prover and the model, and placing what they answer."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Sequence, Set
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from semsim_prolog.axioms.inference_model import InferenceModel, Judgement, inference_model
from semsim_prolog.errors import InputError
from semsim_prolog.methods.protocol import Settings
from semsim_prolog.methods.scorer import read_pairs
from semsim_prolog.prover.knowledge import read_knowledge
from semsim_prolog.prover.revisions import EditedPair, Extents, Ruling, rulings
from semsim_prolog.tasks.diff.changes import Change
from semsim_prolog.tasks.diff.passages import Passages
from semsim_prolog.tasks.diff.reasons import joined, reason_for, rewording_reason
from semsim_prolog.tasks.diff.significance import LEAST_PROBABILITY, significance
from semsim_prolog.tasks.diff.words import (
    Words,
    at,
    codes_differ,
    is_small,
    places_of,
    spelled,
    stem_of,
)
from semsim_prolog.tasks.placed import Assumed, Clash

Ask = Callable[[InferenceModel, Iterable[tuple[str, str]]], list[Judgement]]

METHODS = ("assisted", "graded")
# The model overlooks a word in a long text, so it reads this many on each side of the edits.
_AROUND_EDITS, _AROUND_WORD = 8, 5
_DECIMALS = 4
# The prover weighs each word against each of its repeats on the other side.
_MOST_PAIRINGS = 6000


class Revision(NamedTuple):
    """A passage's words in both versions, and those around it that both share."""

    old: Words
    new: Words
    before: Words = ()
    after: Words = ()


class Judge:
    """`ask` puts pairs to the inference model, which is loaded only if it is needed."""

    def __init__(self, settings: Settings, ask: Ask = InferenceModel.judge) -> None:
        self.name = settings.method or METHODS[0]
        if self.name not in METHODS:
            raise InputError(f"diff takes the method assisted or graded, not {self.name!r}.")
        if settings.inference_model and self.name != "assisted":
            raise InputError("An inference model is for the method assisted.")
        self._settings, self._ask = settings, ask
        self._knowledge = read_knowledge(settings.glossary, settings.rules)

    def judge(self, revisions: Sequence[Revision], capitalised: Set[str]) -> list[Change]:
        """A change for each, without its places. `capitalised` has the stems of defined terms."""
        passages = [
            Passages([*before, *old, *after], [*before, *new, *after])
            for old, new, before, after in revisions
        ]
        texts = {each: (spelled(each.old), spelled(each.new)) for each in passages if _fits(each)}
        read = dict(zip(texts, read_pairs([*texts.values()]), strict=True))
        readings = [read.get(each, "too_long") for each in passages]
        pairs = [
            EditedPair(*forms, _terms(each, capitalised), [*map(each.extents, each.edits)])
            for each, forms in zip(passages, readings, strict=True)
            if not isinstance(forms, str)
        ]
        ruled = iter(rulings(pairs, self._knowledge))
        return [
            self._change(
                revision, each, Ruling("changed") if isinstance(forms, str) else next(ruled)
            )
            for revision, each, forms in zip(revisions, passages, readings, strict=True)
        ]

    def _change(self, revision: Revision, passages: Passages, ruling: Ruling) -> Change:
        if codes_differ(*revision[:2]):
            kind = "changed" if ruling.kind == "reworded" else ruling.kind
            ruling = ruling._replace(kind=kind, harmless=(), assumable=())
        if ruling.kind == "reworded":
            return Change("reworded", (), (), rewording_reason(*revision[:2]), 0.0, basis="proved")
        # Where a direction is proved, the two do not entail each other.
        agreement = None if ruling.kind == "changed" else 0.0
        if self.name == "assisted" and (agreement is None or ruling.assumable):
            agreement = self._agreement(*passages.around(passages.edited(), _AROUND_EDITS))
        passages = passages.without(ruling.harmless)
        if agreement is not None and (assumed := self._assumed(passages, ruling, agreement)):
            reason = rewording_reason(*revision[:2])
            change = Change("reworded", (), (), reason, 0.0, basis="assumed", assumptions=assumed)
        else:
            change = _change_of_meaning(passages, ruling)
        return replace(change, significance=significance(change, passages, agreement))

    def _assumed(self, passages: Passages, ruling: Ruling, agreement: float) -> tuple[Assumed, ...]:
        """Empty unless the model agrees to all that Prolog would let it assume."""
        assumed = []
        for name, where, least in ruling.assumable:
            if agreement < least or (
                name == "near_synonym"
                and self._agreement(*passages.around(where, _AROUND_WORD)) < least
            ):
                return ()
            assumed.append(Assumed(*passages.places(where), round(agreement, _DECIMALS)))
        return tuple(dict.fromkeys(assumed))

    def _agreement(self, old: Words, new: Words) -> float:
        """The model's probability that each entails the other."""
        a, b = spelled(old), spelled(new)
        least = 1.0
        for pair in sorted([(a, b), (b, a)], key=lambda pair: (len(pair[0]), pair)):
            [judgement] = self._ask(self._model, [pair])
            least = min(least, judgement.entailment)
            if least <= LEAST_PROBABILITY:  # the other direction could change nothing
                break
        return least

    @cached_property
    def _model(self) -> InferenceModel:
        return inference_model(self._settings.inference_model)


def _fits(passages: Passages) -> bool:
    old, new = (
        Counter(word.key for word in words if not is_small(word))
        for words in (passages.old, passages.new)
    )
    return sum(count * new[key] for key, count in old.items()) <= _MOST_PAIRINGS


def _terms(passages: Passages, capitalised: Set[str]) -> list[str]:
    """In a heading, a capital shows nothing."""
    words = [*passages.old, *passages.new]
    if any(word.sentence and word.sentence.block.kind == "heading" for word in words):
        return []
    return sorted({word.key for word in words if stem_of(word.key) in capitalised})


def _change_of_meaning(passages: Passages, ruling: Ruling) -> Change:
    old, new = passages.old, passages.new
    edits = joined(passages.edits, old)
    return Change(
        *(ruling.kind, (), (), reason_for(passages.edits, old, new), 1.0),
        basis=None if ruling.kind == "changed" else "proved",
        conflicts=tuple(
            Clash(kind, *passages.places(Extents(a.start, a.end, b.start, b.end)), why)
            for kind, a, b, why in ruling.conflicts
        ),
        only_old=tuple(place for edit in edits for place in places_of(at(old, edit.old))),
        only_new=tuple(place for edit in edits for place in places_of(at(new, edit.new))),
    )
