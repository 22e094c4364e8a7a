"""Giving proofs to the independent checkers, prolog/semsim/paper/check.pl and graded_check.pl.

An outcome is `accepted`, `limited` (accepted, but the search reached a limit) or the fault found.
"""

from collections.abc import Sequence

from semsim_prolog.logic import LogicForm, term
from semsim_prolog.prover.engine import ask
from semsim_prolog.prover.graded import pair_parts
from semsim_prolog.prover.knowledge import NO_KNOWLEDGE, Knowledge
from semsim_prolog.prover.paper.tallies import pair_term
from semsim_prolog.semantics.structure import structured


def check_proofs(
    pairs: Sequence[tuple[LogicForm, LogicForm]], knowledge: Knowledge = NO_KNOWLEDGE
) -> list[list[str]]:
    """For each pair, twelve outcomes: three modes, with and without the cascade, both ways."""
    return ask("check", [pair_term(a, b, knowledge) for a, b in pairs])


def check_graded_proofs(
    pairs: Sequence[tuple[LogicForm, LogicForm]], knowledge: Knowledge = NO_KNOWLEDGE
) -> list[str]:
    """One outcome for each pair, since one graded proof serves both ways."""
    parts = (pair_parts(structured(a), structured(b), knowledge) for a, b in pairs)
    return ask("graded_check", [term("pair", *each) for each in parts])
