"""The frames and the pair that won, as JSON fields and as lines to read."""

from collections.abc import Sequence
from typing import Any

from semsim_prolog.methods.papers.frames.similarity import ALPHA, BETA, DECAY, THRESHOLD, FramePair
from semsim_prolog.results import Section
from semsim_prolog.semantics.frames import Frame


def details(a: Sequence[Frame], b: Sequence[Frame], best: FramePair | None) -> dict[str, Any]:
    winner = best and {"a": best.a, "b": best.b, "similarities": best.parts}
    return {
        "frames": {"a": list(map(_as_json, a)), "b": list(map(_as_json, b))},
        "best_pair": winner,
    }


def sections(
    a: Sequence[Frame], b: Sequence[Frame], best: FramePair | None, score: float
) -> tuple[Section, ...]:
    reached = "at or above" if score >= THRESHOLD else "below"
    decision = f"{score:.3f} is {reached} the paper's threshold of {THRESHOLD}"
    outcome = (
        Section("Best pair", (f"A: {a[best.a]}", f"B: {b[best.b]}", *_sums(best), decision))
        if best
        else Section("Whole sentences", (decision,))
    )
    return Section("Frames of A", _listed(a)), Section("Frames of B", _listed(b)), outcome


def _as_json(frame: Frame) -> dict[str, Any]:
    return {
        "verb": frame.verb,
        "span": frame.span._asdict(),
        "denominalised": frame.denominalised,
        "arguments": [{"role": role, "span": span._asdict()} for role, span, _ in frame.arguments],
    }


def _listed(frames: Sequence[Frame]) -> tuple[str, ...]:
    lines = (
        f'{frame} (from "{frame.span.text}")' if frame.denominalised else str(frame)
        for frame in frames
    )
    return tuple(lines) or ("none",)


def _sums(pair: FramePair) -> list[str]:
    verbs, *roles = (f"{part} {similarity:.3f}" for part, similarity in pair.parts.items())
    lines = [f"{ALPHA} * {verbs} + {BETA} * ({' + '.join(roles) or 0}) = {pair.weighted_sum:.3f}"]
    if pair.weighted_sum > 1:
        lines.append(f"over 1, so exp(-{DECAY} * {pair.weighted_sum:.3f}) = {pair.score:.3f}")
    return lines
