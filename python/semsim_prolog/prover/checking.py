"""Giving the paper's proofs to the independent checker, prolog/semsim/check.pl."""

from collections.abc import Sequence

from semsim_prolog.logic import LogicForm
from semsim_prolog.prover.engine import ask
from semsim_prolog.prover.knowledge import NO_KNOWLEDGE, Knowledge
from semsim_prolog.prover.refutation import pair_term


def check_proofs(
    pairs: Sequence[tuple[LogicForm, LogicForm]], knowledge: Knowledge = NO_KNOWLEDGE
) -> list[list[str]]:
    """For each pair, twelve outcomes: three modes, with and without the cascade, both ways.

    Each is `accepted`, `limited` (accepted, but the proof has a warning) or the fault found.
    """
    return ask("check", [pair_term(a, b, knowledge) for a, b in pairs])
