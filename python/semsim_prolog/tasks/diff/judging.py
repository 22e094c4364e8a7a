"""How the meaning of a passage changed: by proof where there is one, and in doubt `changed`."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from semsim_prolog.axioms.inference_model import InferenceModel, Judgement, inference_model
from semsim_prolog.documents import Place
from semsim_prolog.errors import InputError
from semsim_prolog.logic import Span
from semsim_prolog.methods.protocol import FormPair, Settings
from semsim_prolog.methods.scorer import read_pairs
from semsim_prolog.prover.graded import GradedProof, graded_proofs
from semsim_prolog.prover.knowledge import read_knowledge
from semsim_prolog.tasks.diff.audit import Audit
from semsim_prolog.tasks.diff.changes import Change
from semsim_prolog.tasks.diff.drafting import NEGATIONS
from semsim_prolog.tasks.diff.focus import Focus, focus_on, tokens_of, under
from semsim_prolog.tasks.diff.paraphrase import paraphrase_of
from semsim_prolog.tasks.diff.reasons import joined, reason_for, rewording_reason
from semsim_prolog.tasks.diff.significance import significance
from semsim_prolog.tasks.diff.synonyms import closeness, with_listed_alike
from semsim_prolog.tasks.diff.words import Word, Words, at, places_of, spelled
from semsim_prolog.tasks.placed import Assumed, Clash

Ask = Callable[[InferenceModel, Iterable[tuple[str, str]]], list[Judgement]]

METHODS = ("assisted", "graded")
_KINDS = {"b_entails_a": "stronger", "a_entails_b": "weaker", "contradiction": "contradicted"}
# The model's probability that each side entails the other, for an order, a form and a word.
_SURE_OF_ORDER = 0.5
_SURE_OF_FORM = 0.98
_SURE_OF_WORD = 0.993
# Synonyms as close as "licence" and "license" need no second opinion.
_ONE_WORD = 0.8
_WORDS_AROUND = 5
# A proof may move a negation about, with these: "no party may" is "a party may not".
_RECAST = NEGATIONS | {"any", "unless", "if", "either", "or", "anyone", "anything"}


class Revision(NamedTuple):
    """A passage's words in both versions, and those around it that both share."""

    old: Words
    new: Words
    before: Words = ()
    after: Words = ()


@dataclass
class _Case:
    """`proof` is of the `proved` words. `focus` is what the model reads."""

    revision: Revision
    audit: Audit
    focus: Focus
    proved: Focus
    forms: FormPair | None = None
    proof: GradedProof | None = None
    opinions: Sequence[Judgement] = ()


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
        """A change for each, without its places."""
        cases = [_case(revision, capitalised) for revision in revisions]
        in_doubt = [case for case in cases if not case.audit.is_trivial]
        for case, forms, proof in self._proved(in_doubt):
            case.forms, case.proof = forms, proof
            case.focus = focus_on(case.audit.edits, case.audit.sides, forms)
        unproved = [case for case in in_doubt if not (case.proof and case.proof.basis)]
        shortened = [case for case in unproved if len(case.focus.old) < len(case.proved.old)]
        for case, _, proof in self._proved(shortened):
            case.proved, case.proof = case.focus, proof
        for case in in_doubt if self.name == "assisted" else ():
            case.opinions = self._opinions(case.focus.old, case.focus.new)
        changes = ((_rewording(c, self._agree) or _change_of_meaning(c), c) for c in cases)
        return [
            replace(change, significance=significance(change, case.audit, case.opinions))
            for change, case in changes
        ]

    def _opinions(self, old: Words, new: Words) -> list[Judgement]:
        a, b = spelled(old), spelled(new)
        return self._ask(self._model, [(a, b), (b, a)])

    def _agree(self, old: Words, new: Words) -> float:
        return min(each.entailment for each in self._opinions(old, new))

    @cached_property
    def _model(self) -> InferenceModel:
        return inference_model(self._settings.inference_model)

    def _proved(self, cases: list[_Case]) -> Iterator[tuple[_Case, FormPair, GradedProof | None]]:
        """Leaves out a focus that has no words, or too many."""
        if not cases:
            return iter(())
        readings = read_pairs(
            [(spelled(each.focus.old), spelled(each.focus.new)) for each in cases]
        )
        forms = [reading for reading in readings if not isinstance(reading, str)]
        read = [
            case for case, each in zip(cases, readings, strict=True) if not isinstance(each, str)
        ]
        return zip(read, forms, graded_proofs(forms, self._knowledge), strict=True)


def _case(revision: Revision, capitalised: Set[str]) -> _Case:
    sides = with_listed_alike(revision.old, revision.new)
    old, new = ([*revision.before, *side, *revision.after] for side in sides)
    return _Case(revision, Audit(old, new, capitalised), Focus(old, new), Focus(old, new))


def _rewording(case: _Case, agree: Callable[[Words, Words], float]) -> Change | None:
    """`agree` is the model's probability that two texts entail each other."""
    audit, (old, new) = case.audit, case.audit.sides
    reason = rewording_reason(case.revision.old, case.revision.new)
    reworded = Change("reworded", (), (), reason, 0.0, basis="proved")
    if audit.is_trivial:
        return reworded
    if audit.is_pointed or case.forms is None:
        return None
    excused = {*_excused(case)}
    is_proved = case.proof is not None and case.proof.verdict == "equivalent"
    if is_proved and _is_all_known(audit, excused):
        return reworded
    if not case.opinions:
        return None
    found = paraphrase_of(audit, [*map(tokens_of, audit.sides, case.forms)], excused)
    if found is None or (found.synonyms and case.proof and case.proof.conflicts):
        return None
    agreement = min(each.entailment for each in case.opinions)
    if agreement < (_SURE_OF_FORM if found.forms or found.synonyms else _SURE_OF_ORDER):
        return None
    assumed = []
    for i, j in found.synonyms:
        # In a long text the model overlooks a word, so it also reads each with a few others.
        around = (
            words[max(0, n - _WORDS_AROUND) : n + _WORDS_AROUND + 1]
            for words, n in ((old, i), (new, j))
        )
        if min(agreement, agree(*around)) < _SURE_OF_WORD:
            return None
        assumed.append(Assumed(_place([old[i]]), _place([new[j]]), round(agreement, 4)))
    whole = Assumed(_place(case.revision.old), _place(case.revision.new), round(agreement, 4))
    return replace(reworded, basis="assumed", assumptions=tuple(assumed or [whole]))


def _is_all_known(audit: Audit, excused: Set[Word]) -> bool:
    """Whether a proof of equivalence rests on no word that needs a second opinion."""
    sides = zip(audit.sides, audit.leftovers, strict=True)
    left = {words[n].key for words, side in sides for n in side if words[n] not in excused}
    synonyms = [(audit.sides[0][i], audit.sides[1][j]) for i, j in audit.synonyms]
    return (not left or bool(left & NEGATIONS and left <= _RECAST)) and all(
        a in excused or closeness(a.key, b.key) >= _ONE_WORD for a, b in synonyms
    )


def _excused(case: _Case) -> Iterator[Word]:
    """The words that the proof finds to be one value in one place, or the same by the user's
    glossary or rules."""
    old, new = case.audit.sides
    edits = [({*at(old, edit.old)}, {*at(new, edit.new)}) for edit in case.audit.edits]
    is_equivalent = case.proof is not None and case.proof.verdict == "equivalent"
    for a, b, via in case.proof.matches if case.proof else ():
        x, y = under(a, case.proved.old), under(b, case.proved.new)
        in_place = all(p.isdisjoint(x) == q.isdisjoint(y) for p, q in edits if p and q)
        is_value, is_users = via == "same value", "glossary" in via or "rule" in via
        if (is_value and in_place) or (is_equivalent and (is_value or is_users)):
            yield from (*x, *y)


def _change_of_meaning(case: _Case) -> Change:
    audit, proof = case.audit, case.proof
    old, new = audit.sides
    edits = joined(audit.edits, old)
    only_old = tuple(place for edit in edits for place in places_of(at(old, edit.old)))
    only_new = tuple(place for edit in edits for place in places_of(at(new, edit.new)))
    reason = reason_for(audit.edits, old, new)
    change = Change("changed", (), (), reason, 1.0, only_old=only_old, only_new=only_new)
    if proof is None:
        return change

    def places(a: Span, b: Span) -> tuple[Place, Place]:
        return _place(under(a, case.proved.old) or old), _place(under(b, case.proved.new) or new)

    conflicts = (Clash(kind, *places(a, b), why) for kind, a, b, why in proof.conflicts)
    change = replace(change, conflicts=tuple(conflicts))
    if proof.verdict not in _KINDS or not _has_direction(case):
        return change
    return replace(change, kind=_KINDS[proof.verdict], basis="proved")


def _has_direction(case: _Case) -> bool:
    """Whether to believe a proof of stronger, weaker or contradicted.

    The prover knows nothing of what a term was defined to mean, and WordNet's order among verbs
    ("publish" over "issue") is no guide to a contract's.
    """
    audit = case.audit
    if not case.proved.directed or case.forms is None or audit.recased:
        return False
    sides = zip(audit.sides, audit.leftovers, strict=True)
    if all(words[n].is_mark for words, left in sides for n in left):
        return False
    if any(audit.is_name(side, n) for side in (0, 1) for n in audit.leftovers[side]):
        return False
    tokens = map(tokens_of, audit.sides, case.forms)
    verbs = [
        any(each[n].pos == "VERB" for n in left)
        for each, left in zip(tokens, audit.leftovers, strict=True)
    ]
    return not all(verbs) or (case.proof is not None and case.proof.verdict == "contradiction")


def _place(words: Words) -> Place:
    """The longest part, if they are in several sentences."""
    return max(places_of(words), key=lambda place: len(place.text))
