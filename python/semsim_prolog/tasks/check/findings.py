"""What `check` says about a text and about each of its claims."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field
from typing import Any, NamedTuple

from semsim_prolog.documents import Document, Place, Unread
from semsim_prolog.tasks.placed import Assumed, Clash

# From the worst to the best: a text has the worst verdict of its claims.
CLAIM_VERDICTS = ("contradicted", "unsupported", "supported")
NOTHING_TO_CHECK = "nothing_to_check"


class Skipped(NamedTuple):
    place: Place
    reason: str


@dataclass(frozen=True, slots=True)
class Claim:
    """`statement` is the claim as it was checked: without framing, and with its subject.

    The `evidence` of an unsupported claim is what came closest. `disputed_by` is what another
    source says against a supported one. `derivation` has the steps of a proof from records or by
    arithmetic.
    """

    claim: Place
    statement: str
    verdict: str
    basis: str | None
    support: float
    evidence: tuple[Place, ...] = ()
    conflicts: tuple[Clash, ...] = ()
    assumptions: tuple[Assumed, ...] = ()
    missing: tuple[Place, ...] = ()
    disputed_by: tuple[Place, ...] = ()
    derivation: tuple[str, ...] = ()

    def to_json(self) -> dict[str, Any]:
        return {
            "claim": asdict(self.claim),
            "statement": self.statement,
            "verdict": self.verdict,
            "basis": self.basis,
            "support": self.support,
            "evidence": [asdict(place) for place in self.evidence],
            "conflicts": [_with_places(clash) for clash in self.conflicts],
            "assumptions": [_with_places(assumed) for assumed in self.assumptions],
            "missing": [asdict(place) for place in self.missing],
            "disputed_by": [asdict(place) for place in self.disputed_by],
            "derivation": list(self.derivation),
        }

    @classmethod
    def from_json(cls, fields: Mapping[str, Any]) -> Claim:
        return cls(
            Place(**fields["claim"]),
            *(fields["statement"], fields["verdict"], fields["basis"], fields["support"]),
            evidence=_places(fields["evidence"]),
            conflicts=tuple(Clash(**_placed(each)) for each in fields["conflicts"]),
            assumptions=tuple(Assumed(**_placed(each)) for each in fields["assumptions"]),
            missing=_places(fields["missing"]),
            disputed_by=_places(fields["disputed_by"]),
            derivation=tuple(fields["derivation"]),
        )


@dataclass(frozen=True, slots=True)
class Check:
    """A text's claims, each with its verdict. `text` and `sources` are what the places index."""

    claims: tuple[Claim, ...] = ()
    skipped: tuple[Skipped, ...] = ()
    warnings: tuple[str, ...] = ()
    status: str = "ok"
    unread: tuple[Unread, ...] = ()
    # Whether any of those is in the text, which then cannot be supported as a whole.
    is_partial: bool = False
    text: Document | None = field(default=None, repr=False, compare=False)
    sources: tuple[Document, ...] = field(default=(), repr=False, compare=False)

    @property
    def verdict(self) -> str | None:
        """None where `status` is not "ok"."""
        if self.status != "ok":
            return None
        verdicts = [claim.verdict for claim in self.claims] + ["unsupported"] * self.is_partial
        return min(verdicts, key=CLAIM_VERDICTS.index, default=NOTHING_TO_CHECK)

    @property
    def support(self) -> float | None:
        """That of the weakest claim, or 0 if part of the text was not read."""
        supports = [claim.support for claim in self.claims] + [0.0] * self.is_partial
        return min(supports, default=None)

    def fails(self, level: str) -> bool:
        """Whether it could not all be checked, or is at least as bad as the verdict `level`."""
        return self.is_partial or self.verdict in (
            None,
            *CLAIM_VERDICTS[: CLAIM_VERDICTS.index(level) + 1],
        )

    def to_json(self) -> dict[str, Any]:
        """The fields of `check --json`."""
        return {
            "status": self.status,
            "verdict": self.verdict,
            "support": self.support,
            "claims": [claim.to_json() for claim in self.claims],
            "skipped": [asdict(place) | {"reason": reason} for place, reason in self.skipped],
            "unread": [*map(asdict, self.unread)],
            "is_partial": self.is_partial,
            "warnings": list(self.warnings),
        }

    @classmethod
    def from_json(cls, fields: Mapping[str, Any]) -> Check:
        """All but the documents."""
        skipped = (
            Skipped(Place(**{key: each[key] for key in each.keys() - {"reason"}}), each["reason"])
            for each in fields["skipped"]
        )
        claims = tuple(map(Claim.from_json, fields["claims"]))
        return cls(
            claims,
            tuple(skipped),
            tuple(fields["warnings"]),
            fields["status"],
            tuple(Unread(**each) for each in fields["unread"]),
            fields["is_partial"],
        )


def _with_places(finding: Clash | Assumed) -> dict[str, Any]:
    return finding._asdict() | {"a": asdict(finding.a), "b": asdict(finding.b)}


def _placed(fields: Mapping[str, Any]) -> dict[str, Any]:
    return {**fields, "a": Place(**fields["a"]), "b": Place(**fields["b"])}


def _places(places: Iterable[Mapping[str, Any]]) -> tuple[Place, ...]:
    return tuple(Place(**place) for place in places)
