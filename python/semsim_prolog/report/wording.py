"""The words for verdicts and statuses, which the text and the pages share."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from semsim_prolog.results import Result


class VerdictWords(NamedTuple):
    symbol: str
    name: str
    meaning: str


VERDICT_WORDS = {
    "equivalent": VerdictWords("=", "Equivalent", "Each sentence proves the other."),
    "a_entails_b": VerdictWords("⇒", "A entails B", "A proves B, but B does not prove A."),
    "b_entails_a": VerdictWords("⇐", "B entails A", "B proves A, but A does not prove B."),
    "contradiction": VerdictWords("≠", "Contradiction", "The two cannot both be true."),
    "related": VerdictWords("≈", "Related", "They overlap, but neither proves the other."),
    "unrelated": VerdictWords("∅", "Unrelated", "They have little or nothing in common."),
}


def in_words(name: str) -> str:
    return name.replace("_", " ")


def verdict_reason(result: Result) -> str:
    """The method's own reason for its verdict, or else what the verdict means."""
    if result.verdict is None:
        return ""
    return str(result.details.get("verdict_reason") or VERDICT_WORDS[result.verdict].meaning)


def status_reason(status: str) -> str:
    """Why a pair with this status has no score."""
    if status == "empty":
        return "A text has no words or numbers."
    if status == "too_long":
        from semsim_prolog.semantics.reader import MAX_CHARACTERS, MAX_MARKS, MAX_WORDS

        return (
            f"A text is over the limit of {MAX_WORDS} words, {MAX_MARKS:,} punctuation marks or "
            f"{MAX_CHARACTERS:,} characters. Compare it in parts."
        )
    if status == "inference_limit":
        return "The proof was given up at its inference limit. Compare the texts in parts."
    return f"{in_words(status).capitalize()}."


def percent(share: float) -> str:
    """A share that is nearly all, or nearly none, is not rounded to all or none."""
    whole = round(100 * share)
    return f"{min(max(whole, 1), 99) if 0 < share < 1 else whole}%"
