"""From what records have on a claim to its finding. policy/records/verdict.pl is the judge."""

from __future__ import annotations

import re
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from semsim_prolog.documents import Place
from semsim_prolog.logic import Term, term
from semsim_prolog.prover.engine import ask
from semsim_prolog.tasks.check.claims import Statement
from semsim_prolog.tasks.check.findings import Claim
from semsim_prolog.tasks.check.hearing import Hearing
from semsim_prolog.tasks.check.links import written_addresses
from semsim_prolog.tasks.check.records.description import Description
from semsim_prolog.tasks.check.records.parts import Part, Parts
from semsim_prolog.tasks.check.support import LEAST_SUPPORT, held_back, likelihood, log_odds
from semsim_prolog.tasks.context_facts import form_of
from semsim_prolog.tasks.placed import Assumed, Clash
from semsim_prolog.tasks.vocabulary import Word, content_words, kin, stems, weight

if TYPE_CHECKING:
    from semsim_prolog.axioms.inference_model import Judgement
    from semsim_prolog.tasks.check.trials import Trial

_DECIMALS = 4
_ABBREVIATION = re.compile(r"\b[A-Z]\.?[A-Z]\.?[A-Z]?\b")
_WORD = re.compile(r"[^\W\d_]+")
_LONGEST_QUOTE = 80


class RecordSigns(NamedTuple):
    """Each is higher for a better supported claim. The first two are the model's log odds."""

    entailment: float
    no_contradiction: float
    known_share: float
    no_part_denied: float
    no_part_doubted: float
    no_reckoning: float
    constant: float = 1.0


# Fitted on dev data by `eval --experiment check-records-dev`, which prints them.
WEIGHTS = RecordSigns(0.7, 0.16, 0.28, 2.74, 1.32, 0.76, -4.46)


@dataclass
class Reading:
    """`general` is the hearing on the sources' sentences and cells, and `own` that on the prose of
    the claim's records. With nothing `found`, no record bears on the claim."""

    statement: Statement
    general: Hearing
    found: Parts | None = None
    own: Hearing | None = None
    fields: Description = field(default_factory=Description)
    judgement: Judgement | None = None

    @property
    def trials(self) -> list[Trial]:
        return self.general.trials + (self.own.trials if self.own else [])

    @cached_property
    def told(self) -> str:
        """What the model reads: the fields, and the prose that comes closest."""
        return " ".join([self.fields.text, *(each.premise.told for each in self._beside)])

    def claim(self) -> Claim:
        heard = self._heard
        if self.found is None:
            return heard
        verdict = self._verdict()
        if self.general.deciding() and not self.general.rests_on_cells:
            return self._beside_a_sentence(self.general.claim(), verdict)
        if verdict == "heard" and (heard.basis == "proved" or heard.disputed_by):
            return heard
        chance = likelihood(self.signs(), WEIGHTS) if self._opinion else 0.0
        if verdict == "heard" and heard.verdict != "unsupported":
            return replace(heard, support=_support(chance, heard.verdict))
        is_supported = verdict == "supported"
        is_decided = verdict in ("supported", "contradicted")
        beside = (place for each in self._beside for place in each.premise.places)
        evidence = (*self.fields.places, *beside) if self.fields.slots else heard.evidence
        return Claim(
            *(self.statement.place, self.statement.text),
            verdict if is_decided else "unsupported",
            "assumed" if is_decided else None,
            _support(chance, verdict),
            evidence=tuple(dict.fromkeys(evidence)),
            conflicts=() if is_supported else self._clashes(verdict),
            assumptions=self._assumptions(evidence, verdict) if is_decided else (),
            missing=() if is_decided else self._missing(),
        )

    def signs(self) -> RecordSigns:
        left = [part for part in self._parts if not self._is_echoed(part)]
        return RecordSigns(
            *log_odds(self._opinion),
            known_share=1 - self._new_share,
            no_part_denied=all(part.status != "denied" for part in self._parts),
            no_part_doubted=all(part.status != "doubted" for part in left),
            no_reckoning=all(part.kind != "reckoning" for part in left),
        )

    def _verdict(self) -> str:
        assert self.found
        opinion = self.judgement
        fields: dict[str, Term] = {
            "subjects": [each.how for each in self.found.subjects],
            "parts": [term("part", p.status, self._is_echoed(p)) for p in self._parts],
            "opinion": term("opinion", opinion.entailment, opinion.contradiction)
            if opinion
            else "none",
            "proved": self._heard.basis == "proved",
            "prose": bool(self._beside),
            "new_name": self._has_new_name,
            "direct": self.found.is_direct,
        }
        [verdict] = ask("record_parts", [term("verdict", [term(*each) for each in fields.items()])])
        return str(verdict)

    def _beside_a_sentence(self, claim: Claim, verdict: str) -> Claim:
        """A sentence outside the records has decided, and they can only dispute it."""
        if (claim.verdict, verdict) != ("supported", "contradicted"):
            return claim
        clashes = self._clashes(verdict)
        if all(each.a.file == claim.evidence[-1].file for each in clashes):
            return claim
        disputing = tuple(each.a for each in clashes)
        return replace(claim, support=0.5, conflicts=clashes, disputed_by=disputing)

    @property
    def _parts(self) -> tuple[Part, ...]:
        return self.found.parts if self.found else ()

    @cached_property
    def _heard(self) -> Claim:
        is_own = self.own and not self.general.deciding()
        return (self.own if self.own and is_own else self.general).claim()

    @cached_property
    def _beside(self) -> list[Trial]:
        """The trial on the records' own prose that the model thought best."""
        trials = self.own.trials if self.own else []
        plain = [each for each in trials if not any(g.is_quoted for g in each.premise.given)]
        return [max(plain, key=lambda each: each.entailment)] if plain else []

    @cached_property
    def _opinion(self) -> Judgement | None:
        judgements = filter(None, (self.judgement, *(each.judgement for each in self.trials)))
        return max(judgements, key=lambda each: each.entailment, default=None)

    @cached_property
    def _prose(self) -> str:
        return " ".join(each.premise.told for each in self.trials)

    def _is_echoed(self, part: Part) -> bool:
        """Whether the evidence has the part in so many words."""
        said = self.statement.text[part.start : part.end]
        if part.kind == "reckoning":
            return said.lower() in _WORD.findall(f"{self._prose} {self.fields.text}".lower())
        written = (t.premise.told for t in self.trials if not t.premise.has_field)
        is_open = part.status == "open"
        return set() < stems(said) <= stems(self._prose if is_open else " ".join(written))

    @cached_property
    def _new_words(self) -> list[Word]:
        """Those that no field, key or prose of the claim's records accounts for."""
        assert self.found
        taken = [(part.start, part.end) for part in self._parts if part.status != "open"]
        taken += ((start, end) for _, start, end in self.found.keys)
        values = (s.value_of for t in self.trials for s in t.premise.sentences if s.value_of)
        keys = (key for each in values for key in each.set.columns[each.datum.column].words)
        known = self.fields.stems | stems(" ".join([self._prose, *keys]))
        return [
            word
            for word in content_words(self.statement.text)
            if not any(start < word.end and word.start < end for start, end in taken)
            if kin(word.stem).isdisjoint(known)
            if not (self.own and any(each in self.own.sources for each in kin(word.stem)))
            if self.statement.place_of(word.start, word.end)
        ]

    @cached_property
    def _new_share(self) -> float:
        words = content_words(self.statement.text)
        new, whole = (sum(weight(each.stem) for each in some) for some in (self._new_words, words))
        return new / (whole or 1.0)

    @cached_property
    def _has_new_name(self) -> bool:
        """Or a new address. "CA" may stand for California."""
        text = self.statement.text
        proper = {t.start for t in form_of(text).tokens if t.pos == "PROPN" and t.text.istitle()}
        short = [".*".join(each.replace(".", "")) for each in _ABBREVIATION.findall(self.told)]
        return not written_addresses(text) <= written_addresses(
            f"{self.told} {self._prose}"
        ) or any(
            not any(re.match(each, word.stem.upper()) for each in short)
            for word in self._new_words
            if word.start in proper
        )

    def _place(self, start: int, end: int) -> Place:
        return self.statement.place_of(start, end) or self.statement.place

    def _clashes(self, verdict: str) -> tuple[Clash, ...]:
        denied = [part for part in self._parts if part.status == "denied" and part.slots]
        clashes = [
            _clash(part.kind, part.slots[0].values[0].place, self._place(part.start, part.end))
            for part in denied
        ]
        if verdict == "contradicted" and not clashes:
            return (_clash("value", self.fields.places[0], self.statement.place),)
        return tuple(dict.fromkeys(clashes))

    def _assumptions(self, evidence: tuple[Place, ...], verdict: str) -> tuple[Assumed, ...]:
        assert self.judgement
        if verdict == "contradicted":
            confidence = round(self.judgement.contradiction, _DECIMALS)
            return tuple(Assumed(each.a, each.b, confidence) for each in self._clashes(verdict))
        confidence = round(self.judgement.entailment, _DECIMALS)
        return (Assumed(evidence[0], self.statement.place, confidence),)

    def _missing(self) -> tuple[Place, ...]:
        extents = [
            (part.start, part.end)
            for part in self._parts
            if part.status in ("doubted", "open") and not self._is_echoed(part)
        ]
        places = (self._place(*each) for each in extents or [w[1:] for w in self._new_words])
        return tuple(dict.fromkeys(places)) or (self.statement.place,)


def _support(chance: float, verdict: str) -> float:
    is_supported = verdict == "supported"
    return round(max(chance, LEAST_SUPPORT) if is_supported else held_back(chance), _DECIMALS)


def _clash(kind: str, given: Place, claimed: Place) -> Clash:
    quoted = given.text.strip('"')[:_LONGEST_QUOTE]
    kind = "date" if kind == "schedule" else kind
    return Clash(kind, given, claimed, f'"{claimed.text}", but {given.where} has "{quoted}"')
