"""What a pair means to someone who reviews a list, and which pairs to show first."""

from semsim_prolog.results import Result
from semsim_prolog.tasks.match.search import is_clash

DUPLICATE, CLASH, COVERED, OTHER = range(4)
FINDINGS = {
    DUPLICATE: "equivalent",
    CLASH: "contradictory or with roles swapped",
    COVERED: "where one covers the other",
    OTHER: "other",
}


def finding(result: Result) -> int:
    if result.verdict == "equivalent":
        return DUPLICATE
    if is_clash(result):
        return CLASH
    return COVERED if result.verdict in ("a_entails_b", "b_entails_a") else OTHER


def urgency(result: Result) -> tuple[int, float]:
    """A key that sorts what was proved ahead of what only scores well."""
    return finding(result), -(result.score or 0)
