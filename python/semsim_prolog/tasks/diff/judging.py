"""How the meaning of a passage changed: by proof where there is one, and in doubt `changed`."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterator, Sequence, Set
from dataclasses import replace
from typing import NamedTuple

from semsim_prolog.axioms.inference_model import Judgement
from semsim_prolog.documents import Place
from semsim_prolog.errors import InputError
from semsim_prolog.logic import Span
from semsim_prolog.methods.graded.method import Graded
from semsim_prolog.methods.protocol import FormPair, Settings
from semsim_prolog.methods.scorer import read_pairs, scorer_for
from semsim_prolog.prover.graded import GradedProof
from semsim_prolog.results import METHODS_WITH_VERDICTS
from semsim_prolog.tasks.diff.audit import Audit
from semsim_prolog.tasks.diff.changes import Assumed, Change, Clash
from semsim_prolog.tasks.diff.drafting import plainly
from semsim_prolog.tasks.diff.focus import Focus, focus_on, starts_of
from semsim_prolog.tasks.diff.reasons import joined, reason_for
from semsim_prolog.tasks.diff.significance import significance
from semsim_prolog.tasks.diff.synonyms import are_close
from semsim_prolog.tasks.diff.words import Words, at, edits_between, keys, places_of, spelled

DEFAULT_METHOD = "assisted"
_KINDS = {"b_entails_a": "stronger", "a_entails_b": "weaker", "contradiction": "contradicted"}
# The model's probability that each side entails the other.
_SURE = 0.9


class Revision(NamedTuple):
    """A passage's words in both versions, and those around it that both share."""

    old: Words
    new: Words
    before: Words = ()
    after: Words = ()


class _Proved(NamedTuple):
    focus: Focus
    proof: GradedProof


class Judge:
    def __init__(self, settings: Settings) -> None:
        self.name = settings.method or DEFAULT_METHOD
        if self.name not in METHODS_WITH_VERDICTS:
            choices = ", ".join(METHODS_WITH_VERDICTS)
            raise InputError(f"diff needs a method with verdicts ({choices}), not {self.name!r}.")
        self._settings = replace(settings, method=self.name)

    def judge(self, revisions: Sequence[Revision], capitalised: Set[str]) -> list[Change]:
        """A change for each, without its places. The method is loaded only if there is one."""
        if not revisions:
            return []
        method = _prover(self._settings)
        strict = _prover(Settings("graded", None, self._settings.glossary, self._settings.rules))
        model = getattr(method, "inference_model", None)
        audits = [
            Audit(*([*before, *plainly(side), *after] for side in (old, new)), capitalised)
            for old, new, before, after in revisions
        ]
        wholes = {n: Focus(*audit.sides) for n, audit in enumerate(audits) if not audit.is_trivial}
        forms = _read(wholes)
        parts = wholes | {n: focus_on(audits[n].edits, audits[n].sides, forms[n]) for n in forms}
        proved = _prove(strict, wholes, forms)
        still_open = {
            n: parts[n]
            for n in forms
            if n not in proved or not proved[n].proof.basis
            if model or len(parts[n].old) < len(wholes[n].old)
        }
        proved |= _prove(method, still_open, _read(still_open))
        changes = []
        for n, (revision, audit) in enumerate(zip(revisions, audits, strict=True)):
            texts = [spelled(side) for side in parts[n][:2]] if n in parts else []
            opinions = model.judge([texts, texts[::-1]]) if model and texts else []
            changes.append(_change(revision, audit, proved.get(n), opinions))
        return changes


def _prover(settings: Settings) -> Graded:
    method = scorer_for(settings).method
    assert isinstance(method, Graded)
    return method


def _read(passages: dict[int, Focus]) -> dict[int, FormPair]:
    """Without those that have no words, or too many."""
    readings = read_pairs([(spelled(each.old), spelled(each.new)) for each in passages.values()])
    return {
        n: pair for n, pair in zip(passages, readings, strict=True) if not isinstance(pair, str)
    }


def _prove(
    method: Graded, texts: dict[int, Focus], forms: dict[int, FormPair]
) -> dict[int, _Proved]:
    proofs = method.proofs([*forms.values()])
    return {n: _Proved(texts[n], proof) for n, proof in zip(forms, proofs, strict=True) if proof}


def _change(
    revision: Revision, audit: Audit, proved: _Proved | None, opinions: Sequence[Judgement]
) -> Change:
    agreement = min((each.entailment for each in opinions), default=0.0)
    change = _rewording(revision, audit, proved, agreement) or _change_of_meaning(audit, proved)
    return replace(change, significance=significance(change, audit, opinions))


def _rewording(
    revision: Revision, audit: Audit, proved: _Proved | None, agreement: float
) -> Change | None:
    old, new = revision.old, revision.new
    edits = edits_between(*([word.text for word in side] for side in (old, new)))
    reason = reason_for(edits, old, new) if keys(old) != keys(new) else "only capitals differ"
    reworded = Change("reworded", (), (), reason, 0.0, basis="proved")
    if audit.is_trivial:
        return reworded
    if audit.forbids:
        return None
    excused = {*_excused(proved)} if proved else set()
    fixed = {audit.sides[side][n] for side, n in audit.fixed()}
    if proved and (proved.proof.verdict, proved.proof.basis) == ("equivalent", "proved"):
        names = {audit.sides[side][n] for side, n in audit.fixed() if audit.is_name(side, n)}
        return reworded if names <= excused else None
    if agreement < _SURE or not fixed <= excused or not audit.keeps_roles:
        return None
    if audit.substitutions is None:
        return None
    sides = audit.sides
    for edit in audit.substitutions:
        a, b = (
            [sides[side][n] for n in audit.leftovers[side] if n in edit[side]] for side in (0, 1)
        )
        if not excused.issuperset([*a, *b]) and not are_close(keys(a), keys(b)):
            return None
    pairs = [(at(sides[0], e.old), at(sides[1], e.new)) for e in audit.substitutions] or [
        (old, new)
    ]
    assumed = [Assumed(_place(a), _place(b), round(agreement, 4)) for a, b in pairs]
    return replace(reworded, basis="assumed", assumptions=tuple(assumed))


def _excused(proved: _Proved) -> Iterator[object]:
    """The words that the proof knows to be the same value, or the same by the user's glossary."""
    for a, b, via in proved.proof.matches:
        if via == "same value" or ("glossary" in via and proved.proof.verdict == "equivalent"):
            yield from (*_under(a, proved.focus.old), *_under(b, proved.focus.new))


def _change_of_meaning(audit: Audit, proved: _Proved | None) -> Change:
    old, new = audit.sides
    edits = joined(audit.edits, old)
    change = Change(
        "changed",
        (),
        (),
        reason_for(audit.edits, old, new),
        1.0,
        only_old=tuple(place for edit in edits for place in places_of(at(old, edit.old))),
        only_new=tuple(place for edit in edits for place in places_of(at(new, edit.new))),
    )
    if proved is None:
        return change
    focus, proof = proved

    def places(a: Span, b: Span) -> tuple[Place, Place]:
        return _place(_under(a, focus.old) or old), _place(_under(b, focus.new) or new)

    conflicts = (Clash(kind, *places(a, b), why) for kind, a, b, why in proof.conflicts)
    change = replace(change, conflicts=tuple(conflicts))
    if proof.verdict not in _KINDS or not focus.directed:
        return change
    assumed = tuple(Assumed(*places(each.a, each.b), each.confidence) for each in proof.assumptions)
    return replace(change, kind=_KINDS[proof.verdict], basis=proof.basis, assumptions=assumed)


def _under(span: Span, words: Words) -> Words:
    starts = starts_of(words)
    return words[max(0, bisect_right(starts, span.start) - 1) : bisect_right(starts, span.end - 1)]


def _place(words: Words) -> Place:
    """The longest part, if they are in several sentences."""
    return max(places_of(words), key=lambda place: len(place.text))
