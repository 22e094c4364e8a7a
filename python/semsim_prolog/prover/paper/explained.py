"""The paper's proof of one pair, with every step explained."""

from typing import Any

from semsim_prolog.logic import LogicForm, Mode, String, Term, check_mode, term
from semsim_prolog.prover.engine import ask
from semsim_prolog.prover.knowledge import NO_KNOWLEDGE, Knowledge
from semsim_prolog.prover.paper.modes import in_mode, originals
from semsim_prolog.prover.paper.proof import Proof, Refutation, Step
from semsim_prolog.prover.paper.tallies import pair_term


def prove_forms(
    a: LogicForm,
    b: LogicForm,
    mode: Mode = "full",
    cascade: bool = True,
    knowledge: Knowledge = NO_KNOWLEDGE,
) -> Proof:
    """Prove each form from the other."""
    check_mode(mode)
    texts = [String(form.text if form.tokens else "") for form in (a, b)]
    options: list[Term] = [term("cascade", bool(cascade))]
    request = term("prove", pair_term(a, b, knowledge), *texts, mode, options)
    score, forward, backward, lines = ask("prove", [request])[0]
    a_to_b, b_to_a = _refutation(a, b, mode, forward), _refutation(b, a, mode, backward)
    return Proof(a, b, mode, cascade, score, a_to_b, b_to_a, tuple(lines))


def _refutation(source: LogicForm, target: LogicForm, mode: Mode, reply: Any) -> Refutation:
    negation, described, kept, total, score, warnings, lines = reply
    steps = tuple(
        Step(
            originals([literal], target.literals)[0],
            outcome,
            originals(facts, source.literals),
            via,
            originals(unbound, target.literals),
            left / total,
            explanation,
        )
        for literal, outcome, facts, via, unbound, left, explanation in described
    )
    facts, goal = in_mode(source, mode), in_mode(target, mode)
    return Refutation(
        facts, goal, negation, steps, kept, total, score, tuple(warnings), tuple(lines)
    )
