"""The paper's proofs in bulk, reduced to what each one drops."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from semsim_prolog.axioms.words import wordnet_source
from semsim_prolog.logic import MODES, Compound, LogicForm, Mode, Term, term
from semsim_prolog.prover.engine import ask
from semsim_prolog.prover.knowledge import NO_KNOWLEDGE, Knowledge


class Tally(NamedTuple):
    """One proof. `total` and `dropped` count its goal's literals by kind, and by relation."""

    score: float
    total: Counter[str]
    dropped: Counter[str]
    warnings: tuple[str, ...]


def tally(
    pairs: Sequence[tuple[LogicForm, LogicForm]],
    knowledge: Knowledge = NO_KNOWLEDGE,
    *,
    cascade: bool = True,
    modes: Sequence[Mode] = MODES,
) -> list[tuple[Tally, ...]]:
    """For each pair and each mode in turn, the proof of B from A and then that of A from B."""
    options: list[Term] = [term("cascade", cascade)]
    requests = [term("tally", pair_term(a, b, knowledge), list(modes), options) for a, b in pairs]
    return [
        tuple(
            Tally(score, Counter(total.split()), Counter(dropped.split()), tuple(warnings))
            for score, total, dropped, warnings in reply
        )
        for reply in ask("tally", requests)
    ]


def pair_term(a: LogicForm, b: LogicForm, knowledge: Knowledge) -> Compound:
    """The `pair/4` of prolog/semsim/paper/direction.pl."""
    source = wordnet_source((literal.kind, literal.name) for literal in a.literals + b.literals)
    return term("pair", knowledge.form_term(a), knowledge.form_term(b), source, knowledge.key)
