"""The paper's proofs in bulk, reduced to what each one drops."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from semsim_prolog.axioms.chains import chains_between
from semsim_prolog.logic import MODES, Chain, Compound, LogicForm, Mode, Term, term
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
    """Two forms with the axioms that they need, as prolog/semsim/paper/direction.pl takes them."""
    return term(
        "pair",
        knowledge.form_term(a),
        knowledge.form_term(b),
        [*map(chain_term, chains_between(a.literals, b.literals))],
        [*map(chain_term, chains_between(b.literals, a.literals))],
        knowledge.key,
    )


def chain_term(chain: Chain) -> Compound:
    return term("chain", *chain)
