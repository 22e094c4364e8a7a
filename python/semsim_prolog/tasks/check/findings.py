"""What `check` says about a text and about each of its claims."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field, replace
from itertools import zip_longest
from typing import Any, NamedTuple

from semsim_prolog.documents import Document, Place, Unread
from semsim_prolog.tasks.placed import Assumed, Clash, with_places

# From the worst to the best: a text has the worst verdict of its claims.
CLAIM_VERDICTS = ("contradicted", "unsupported", "supported")
NOTHING_TO_CHECK = "nothing_to_check"
# With less support than this, reports say that nothing bears a claim out.
_LEAST_DOUBTFUL = 1 / 3


class Skipped(NamedTuple):
    place: Place
    reason: str


class Citation(NamedTuple):
    """`verdict` is that of the claim against this source alone. `source` is None if unknown."""

    marker: str
    source: str | None
    verdict: str


@dataclass(frozen=True, slots=True)
class Claim:
    """`statement` is the claim as it was checked: without framing, and with its subject.

    The `evidence` of an unsupported claim is what came closest. `disputed_by` is what another
    source says against a supported one. `derivation` has the steps of a proof from records or by
    arithmetic. An unsupported claim `is_open` if logic has nothing against it, so that it only
    lacks support. `citation_bounds` has the `highest_bound` of each citation's own finding.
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
    is_open: bool = field(default=False, kw_only=True)
    derivation: tuple[str, ...] = ()
    citations: tuple[Citation, ...] = ()
    citation_bounds: tuple[float | None, ...] = field(default=(), kw_only=True)

    @property
    def is_doubtful(self) -> bool:
        """Whether it is unsupported, though the evidence goes some way to bear it out."""
        is_likely = self.support >= _LEAST_DOUBTFUL and not self.conflicts
        return self.verdict == "unsupported" and (is_likely or bool(self.disputed_by))

    @property
    def highest_bound(self) -> float | None:
        """The highest `min_support` under which it is supported, if there is any."""
        return self.support if self.verdict == "supported" or self.is_open else None

    def held_to(self, min_support: float) -> Claim:
        """With the verdicts that this bound gives it and its citations. `support` is unchanged."""
        citations = tuple(
            each if bound is None else each._replace(verdict=_verdict(bound, min_support))
            for each, bound in zip_longest(self.citations, self.citation_bounds)
        )
        held = replace(self, citations=citations)
        if self.verdict == "supported" and self.support < min_support:
            assumed = tuple(each.b for each in self.assumptions)
            fallen = replace(held, verdict="unsupported", basis=None, is_open=True)
            return replace(fallen, assumptions=(), missing=assumed)
        if self.is_open and self.support >= min_support:
            whole = Assumed(self.evidence[-1], self.claim, self.support)
            risen = replace(held, verdict="supported", basis="assumed", is_open=False)
            return replace(risen, assumptions=(whole,), missing=())
        return held

    def to_json(self) -> dict[str, Any]:
        return {
            "claim": asdict(self.claim),
            "statement": self.statement,
            "verdict": self.verdict,
            "basis": self.basis,
            "support": self.support,
            "is_doubtful": self.is_doubtful,
            "is_open": self.is_open,
            "evidence": [asdict(place) for place in self.evidence],
            "conflicts": [with_places(clash) for clash in self.conflicts],
            "assumptions": [with_places(assumed) for assumed in self.assumptions],
            "missing": [asdict(place) for place in self.missing],
            "disputed_by": [asdict(place) for place in self.disputed_by],
            "derivation": list(self.derivation),
            "citations": [each._asdict() for each in self.citations],
            "citation_bounds": list(self.citation_bounds),
        }

    @classmethod
    def from_json(cls, fields: Mapping[str, Any]) -> Claim:
        return cls(
            Place(**fields["claim"]),
            *(fields["statement"], fields["verdict"], fields["basis"], fields["support"]),
            is_open=fields["is_open"],
            evidence=_places(fields["evidence"]),
            conflicts=tuple(Clash(**_placed(each)) for each in fields["conflicts"]),
            assumptions=tuple(Assumed(**_placed(each)) for each in fields["assumptions"]),
            missing=_places(fields["missing"]),
            disputed_by=_places(fields["disputed_by"]),
            derivation=tuple(fields["derivation"]),
            citations=tuple(Citation(**each) for each in fields["citations"]),
            citation_bounds=tuple(fields["citation_bounds"]),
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
    question: str | None = field(default=None, repr=False, compare=False)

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

    @property
    def supported_share(self) -> float | None:
        """Of its claims. What was not read of the text counts as one that is not supported."""
        count = len(self.claims) + self.is_partial
        supported = sum(claim.verdict == "supported" for claim in self.claims)
        return supported / count if count else None

    def held_to(self, min_support: float | None) -> Check:
        """With the verdicts that the user's bound gives its claims, if there is one."""
        if min_support is None:
            return self
        return replace(self, claims=tuple(claim.held_to(min_support) for claim in self.claims))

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
            "supported_share": self.supported_share,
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


def _verdict(support: float, min_support: float) -> str:
    return "supported" if support >= min_support else "unsupported"


def _placed(fields: Mapping[str, Any]) -> dict[str, Any]:
    return {**fields, "a": Place(**fields["a"]), "b": Place(**fields["b"])}


def _places(places: Iterable[Mapping[str, Any]]) -> tuple[Place, ...]:
    return tuple(Place(**place) for place in places)
