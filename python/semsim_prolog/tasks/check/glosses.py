"""Claims that logic works out, and the model only matches to a plain wording: a gloss.

prolog/semsim/glosses/ finds the glosses and their truth, and policy/glosses.pl chooses among them.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from semsim_prolog.axioms.facts_table import table_folder
from semsim_prolog.documents import Place
from semsim_prolog.logic import term
from semsim_prolog.methods.assisted import Assisted
from semsim_prolog.prover.engine import ask
from semsim_prolog.tasks.check.claims import Statement
from semsim_prolog.tasks.check.figures import with_wording
from semsim_prolog.tasks.check.findings import Claim
from semsim_prolog.tasks.placed import Assumed, Clash

if TYPE_CHECKING:
    from semsim_prolog.tasks.check.hearing import Hearing

# For a claim whose figures logic has checked, and whose wording it has not.
ASSUMED_SUPPORT = 0.95
_DECIMALS = 4


class Worked(NamedTuple):
    """What Prolog found of a claim or a gloss. `found` has its `step_findings/3`, by name."""

    truth: str
    found: dict[str, list[Any]]
    evidence: tuple[Place, ...] = ()
    text: str = ""
    covers: tuple[str, ...] = ()

    def clashes(self, statement: Statement) -> Iterable[Clash]:
        for kind, start, end, reason in self.found["clash"]:
            yield Clash(kind, self.evidence[-1], claimed_place(statement, start, end), reason)

    @property
    def lines(self) -> tuple[str, ...]:
        return tuple(line for [line] in self.found["line"])


class Glosses(NamedTuple):
    """`needs` are the claim's figures and cues, which the glosses must cover between them. They
    are `of_prose` if each has all that its source says, and otherwise follow their `title`."""

    needs: tuple[str, ...]
    glosses: tuple[Worked, ...]
    wording: str
    title: str = ""
    of_prose: bool = False


def by_name(findings: Iterable[Sequence[Any]]) -> dict[str, list[Any]]:
    found = defaultdict(list)
    for name, *arguments in findings:
        found[name].append(arguments)
    return found


def claimed_place(statement: Statement, start: int, end: int) -> Place:
    return (start < end and statement.place_of(start, end)) or statement.place


def worked_out(hearing: Hearing, method: Assisted) -> Claim | None:
    """By a gloss of its prose, where the trials have only the model's word."""
    if not hearing.amounts:
        return None
    heard, [premise] = hearing.claim(), hearing.amounts
    if heard.basis == "proved" or heard.derivation or any(e.is_quoted for e in premise.given):
        return None
    texts = map(with_wording, (premise.told, premise.goal.text))
    [(wording, reply)] = ask("glosses", [term("prose", table_folder(), *texts)])
    glosses = []
    for text, truth, covers, findings in reply:
        found = by_name(findings)
        if found["takes_all"] and hearing.sources.has_more_amounts(premise):
            continue
        spans = found["operand"] if premise.told == premise.text else ()
        glosses.append(Worked(truth, found, premise.places_with(spans), text, (*covers,)))
    return _claim(premise.goal, Glosses(("figure",), (*glosses,), wording, of_prose=True), method)


def glossed_claim(
    statement: Statement, readings: Iterable[Glosses], method: Assisted
) -> Claim | None:
    """None unless all the readings that settle it agree."""
    claims = [claim for each in readings if (claim := _claim(statement, each, method))]
    return claims[0] if len({claim.verdict for claim in claims}) == 1 else None


def _claim(statement: Statement, reading: Glosses, method: Assisted) -> Claim | None:
    if not reading.glosses:
        return None
    odds = [_likeness(statement.text, each, reading, method) for each in reading.glosses]
    weighed = [
        term("gloss", at, each.truth, each.covers, odds[at])
        for at, each in enumerate(reading.glosses)
    ]
    request = term("choice", reading.wording, reading.needs, (*weighed,))
    [(verdict, numbers, least)] = ask("glosses", [request])
    if not (chosen := [reading.glosses[at] for at in numbers]):
        return None
    confidence = min(odds[at] for at in numbers)
    if verdict == "supported" and not reading.of_prose:
        said = " ".join([reading.title, *(each.text for each in chosen)]).strip()
        confidence = method.judge([(said, statement.text)])[0].entailment
    evidence = tuple(dict.fromkeys(place for each in chosen for place in each.evidence))
    if confidence < least or not evidence:
        return None
    lines = (each.lines + (each.text,) * (not reading.of_prose) for each in chosen)
    chance = ASSUMED_SUPPORT if reading.wording == "bare" else ASSUMED_SUPPORT * confidence
    support = chance if verdict == "supported" else (1 - confidence) / 2
    return Claim(
        *(statement.place, statement.text, verdict, "assumed", round(support, _DECIMALS), evidence),
        conflicts=tuple(clash for each in chosen for clash in each.clashes(statement)),
        assumptions=(Assumed(evidence[-1], statement.place, round(confidence, _DECIMALS)),),
        derivation=(
            tuple(dict.fromkeys(line for each in lines for line in each))
            if verdict == "supported"
            else chosen[0].lines
        ),
    )


def _likeness(claim: str, gloss: Worked, reading: Glosses, method: Assisted) -> float:
    """The claim says more than a gloss of one of its parts, and less than one of some prose."""
    pairs = [(claim, gloss.text)] * (not reading.of_prose)
    pairs += [(gloss.text, claim)] * ({*reading.needs} <= {*gloss.covers})
    return max(judgement.entailment for judgement in method.judge(pairs))
