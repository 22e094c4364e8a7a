"""A pair's result, as the statements' context leaves it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from semsim_prolog.logic import Span
from semsim_prolog.results import Assumption, Conflict, Result
from semsim_prolog.tasks.duties.findings import FORCE_WORDS, Entry

# What two duties differ in: its name, and the phrase that says it.
_DIFFERENCES = {
    "deadline": ("deadlines", "deadline"),
    "notice": ("periods of notice", "condition"),
    "rate": ("rates", "action"),
    "amount": ("amounts", "action"),
}
_POSSESSIVES = {"you": "yours", "we": "ours"}
_EXCLUSIVE = {"law": "They choose different laws.", "sole": "Each names another as the only one."}


def kept_apart(result: Result) -> Result:
    reason = (
        f"Read alone they {'clash' if result.verdict == 'contradiction' else 'agree'}, but they "
        "are of different parties, conditions or things, or one is a stated exception."
    )
    return replace(_ruled(result, "related", reason), basis=None, assumptions=())


def as_clash(
    result: Result, clash: Any, belief: float | None, entries: Sequence[Entry] = ()
) -> Result:
    """`clash` is a reply of policy/clashes.pl, on these two `entries` or on the whole statements.

    `belief` is the model's, if it was trusted that both speak of one thing.
    """
    _, kind, why, _ = clash
    words, reason = _of_duties(why, entries) if entries else _of_statements(why, result)
    a, b = map(_span, (result.a, result.b), words)
    matter = [each.words("action")[0] for each in entries] or [result.a, result.b]
    first, second = map(_span, (result.a, result.b), matter)
    return replace(
        _ruled(result, "contradiction", reason),
        conflicts=(Conflict(kind, a, b, reason),),
        basis="assumed" if belief else "proved",
        assumptions=(Assumption(first, second, belief, "both_ways"),) if belief else (),
    )


def _of_duties(why: Any, entries: Sequence[Entry]) -> tuple[list[str], str]:
    who = entries[0].duty.party or entries[1].duty.party
    if isinstance(why, list):
        a, b = (f"{FORCE_WORDS[each.duty.force]} {each.duty.wording}" for each in entries)
        subject = who or "one"
        reason = f"{subject[0].upper()}{subject[1:]} {a}, but {b}."
        return [each.words("action")[0] for each in entries], reason
    name, phrase = _DIFFERENCES[why]
    words = [each.words(phrase)[-1] for each in entries]
    whose = f" of {_POSSESSIVES.get(who, who)}" if who else ""
    return words, f'One duty{whose} has two {name}: "{words[0]}" and "{words[1]}".'


def _of_statements(why: Any, result: Result) -> tuple[list[str], str]:
    if isinstance(why, str):
        return [result.a, result.b], _EXCLUSIVE[why]
    return why[1:], f'One thing has two values: "{why[1]}" and "{why[2]}".'


def _ruled(result: Result, verdict: str, reason: str) -> Result:
    return replace(result, verdict=verdict, details={**result.details, "verdict_reason": reason})


def _span(text: str, words: str) -> Span:
    start = text.rfind(words)
    return Span(text, 0, len(text)) if start < 0 else Span(words, start, start + len(words))
