"""A checked text in plain words, and as the cells of a table."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator

from semsim_prolog.documents import Place
from semsim_prolog.report.places import located, unread_lines, unread_notes
from semsim_prolog.report.wording import VerdictWords, in_words
from semsim_prolog.runtime.terminal import printable
from semsim_prolog.tables.row import Cell
from semsim_prolog.tasks.check.findings import (
    CLAIM_VERDICTS,
    NOTHING_TO_CHECK,
    Check,
    Citation,
    Claim,
)

CHECK_WORDS = {
    "supported": VerdictWords("✓", "Supported", "The sources bear out every claim."),
    "unsupported": VerdictWords("?", "Unsupported", "The sources do not bear out every claim."),
    "contradicted": VerdictWords("✗", "Contradicted", "The sources say otherwise."),
    NOTHING_TO_CHECK: VerdictWords("∅", "Nothing to check", "The text makes no claim."),
}
_QUOTED_CHARACTERS = 240
_MOST_OF_A_CLAIM = 0.7

CHECK_CELLS: dict[str, Callable[[Check], Cell]] = {
    "verdict": lambda check: check.verdict,
    "support": lambda check: check.support,
    "status": lambda check: check.status,
    "claims": lambda check: len(check.claims),
    "contradicted": lambda check: _statements(check, "contradicted"),
    "unsupported": lambda check: _statements(check, "unsupported"),
    "conflicts": lambda check: "; ".join(
        f"{kind}: {a.text} / {b.text}"
        for claim in check.claims
        for kind, a, b, _ in claim.conflicts
    ),
    "missing": lambda check: "; ".join(
        place.text for claim in check.claims for place in claim.missing
    ),
    "warnings": lambda check: "; ".join([*check.warnings, *unread_notes(check.unread)]),
    "supported_share": lambda check: check.supported_share,
}


def check_text(check: Check, paint: Callable[[str, str], str] = lambda _, words: words) -> str:
    """The verdict and the claims, worst first, without warnings. `paint` colours by verdict."""
    if check.verdict is None:
        return f"Not checked ({check.status})."
    lines = [f"{paint(check.verdict, CHECK_WORDS[check.verdict].name)}: {tally(check)}"]
    for _, claim in worst_first(check):
        symbol = paint(claim.verdict, CHECK_WORDS[claim.verdict].symbol)
        lines += "", f"{symbol} {printable(claim.statement)}"
        lines.append(f"    {paint(claim.verdict, claim.verdict)}{printable(_standing(claim))}")
        lines += (f"    {label:<9}{printable(words)}" for label, words in _reasons(claim))
    if check.skipped:
        lines.append("")
    lines += (printable(f"Skipped, as {why}: {_quoted(place)}") for place, why in check.skipped)
    lines += unread_lines(check.unread)
    return "\n".join(lines)


def tally(check: Check) -> str:
    """Such as `4 claims, 1 contradicted, 3 supported (2 proved, 1 assumed). Support 0.02.`"""
    unread = " Part of the text was not read." * check.is_partial
    if not check.claims:
        return f"no claims.{unread}"
    verdicts = Counter(claim.verdict for claim in check.claims)
    counts = [f"{verdicts[verdict]} {verdict}" for verdict in CLAIM_VERDICTS if verdicts[verdict]]
    bases = Counter(claim.basis for claim in check.claims if claim.verdict == "supported")
    how = ", ".join(f"{bases[basis]} {basis}" for basis in ("proved", "assumed") if bases[basis])
    claims = "1 claim" if len(check.claims) == 1 else f"{len(check.claims):,} claims"
    return (
        f"{claims}, {', '.join(counts)}{how and f' ({how})'}. Support {check.support:.2f}.{unread}"
    )


def worst_first(check: Check) -> list[tuple[int, Claim]]:
    """Each claim with its number in the text, by verdict and then by support."""

    def rank(numbered: tuple[int, Claim]) -> tuple[int, bool, float]:
        claim = numbered[1]
        return CLAIM_VERDICTS.index(claim.verdict), claim.is_doubtful, claim.support

    return sorted(enumerate(check.claims, 1), key=rank)


def grounds(claim: Claim) -> str:
    """The words that follow a claim's verdict."""
    return claim.basis or ("doubtful" if claim.is_doubtful else "nothing bears it out")


def _standing(claim: Claim) -> str:
    return f", {grounds(claim)} ({claim.claim.where}, support {claim.support:.2f})"


def _reasons(claim: Claim) -> Iterator[tuple[str, str]]:
    for kind, a, b, reason in claim.conflicts:
        instead = reason if claim.derivation else f"the source has {_quoted(a)}"
        differs = f"{_quoted(b)}, but {instead}"
        yield "conflict", f"{in_words(kind)}: {reason if kind == 'order' else differs}"
    if claim.missing:
        yield "missing", ", ".join(map(_quoted, claim.missing))
    yield from (("assuming", words) for words in _assumed(claim))
    if claim.verdict == "supported":
        yield from (("" if at else "proof", step) for at, step in enumerate(claim.derivation))
    yield from _cited("closest" if claim.verdict == "unsupported" else "evidence", claim.evidence)
    yield from _cited("disputed", claim.disputed_by)
    yield from (("" if at else "cites", _citation(c)) for at, c in enumerate(claim.citations))


def _citation(citation: Citation) -> str:
    marker, source, verdict = citation
    return f"{marker} ({source or 'no source has this name'}): {verdict}"


def _assumed(claim: Claim) -> Iterator[str]:
    if claim.verdict == "supported":
        assumed = sum(len(each.b.text) for each in claim.assumptions)
        if assumed > _MOST_OF_A_CLAIM * len(claim.claim.text):
            yield "the whole claim, on the model's word"
            return
    link = "is ruled out by" if claim.verdict == "contradicted" else "follows from"
    for a, b, _ in claim.assumptions:
        yield f"{_quoted(b)} {link} {'the evidence' if a in claim.evidence else _quoted(a)}"


def _cited(label: str, places: Iterable[Place]) -> Iterator[tuple[str, str]]:
    for number, place in enumerate(places):
        yield "" if number else label, f"{_quoted(place)} ({located(place)})"


def _quoted(place: Place) -> str:
    words = " ".join(place.text.split())
    return f'"{words}"' if len(words) <= _QUOTED_CHARACTERS else f'"{words[:_QUOTED_CHARACTERS]}…"'


def _statements(check: Check, verdict: str) -> str:
    return " | ".join(claim.statement for claim in check.claims if claim.verdict == verdict)
