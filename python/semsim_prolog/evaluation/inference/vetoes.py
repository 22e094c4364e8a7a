"""How often each veto of `assisted` is right, on the dev pairs where it overrules the model."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from semsim_prolog.axioms.inference_model import Judgement, inference_model
from semsim_prolog.evaluation.context import Context
from semsim_prolog.evaluation.inference.experiment import as_pairs, sample_notes, sampled_items
from semsim_prolog.evaluation.inference.readers import CONTRADICTION, ENTAILMENT, NOT_ENTAILMENT
from semsim_prolog.evaluation.inference.sets import INFERENCE_SETS
from semsim_prolog.evaluation.judgements import cached_judgements
from semsim_prolog.methods.protocol import FormPair
from semsim_prolog.prover.graded import Veto, graded_proofs
from semsim_prolog.tasks.train.figure_table import Cell, FigureTable

# The other sets were written to test logic, and flatter a veto.
_ORDINARY = ("newsnli", "redditnli", "mnli", "scitail", "sick", "rte3")
_LABEL_OF_CLAIM = {"entails": ENTAILMENT, "excludes": CONTRADICTION}


class _Outcome(NamedTuple):
    is_right: bool
    is_ordinary: bool


def run(context: Context) -> Iterator[FigureTable]:
    if not context.can_run("assisted"):
        return
    outcomes: dict[tuple[str, str], list[_Outcome]] = defaultdict(list)
    for name in filter(context.wants, INFERENCE_SETS):
        items = sampled_items(context, name, "dev")
        found = context.map_chunks(_overruling, context.forms(as_pairs(items)))
        for item, vetoes in zip(items, found, strict=True):
            for _, claim, veto in vetoes:
                if claim == "entails" or item.label != NOT_ENTAILMENT:
                    is_right = item.label != _LABEL_OF_CLAIM[claim]
                    outcomes[claim, veto].append(_Outcome(is_right, name in _ORDINARY))
    if outcomes:
        yield FigureTable(
            "vetoes-dev",
            "The vetoes of assisted, where they overrule the model, dev",
            ("Veto", "Claim", "Pairs", "Precision", "Ordinary pairs", "Their precision"),
            [
                [veto, claim, *_figures(own), *_figures([each for each in own if each.is_ordinary])]
                for (claim, veto), own in sorted(outcomes.items())
            ],
            [
                "A veto is right where the label denies what the model says. A pair counts for "
                "each veto that it meets.",
                "Ordinary pairs are those of NewsNLI, RedditNLI, MNLI, SciTail, SICK and RTE3.",
                *sample_notes(context),
            ],
        )


def _overruling(pairs: Sequence[FormPair]) -> list[list[Veto]]:
    """For each pair, the vetoes on what the model would have concluded from A about B."""
    vetoes = [
        [veto for veto in proof.vetoes if veto.direction == "a_to_b"] if proof else []
        for proof in graded_proofs(pairs, opinions=["wanted"] * len(pairs))
    ]
    judgements = cached_judgements(inference_model(), [(a.text, b.text) for a, b in pairs])
    return [
        [veto for veto in own if veto.claim == _claim(judgement)]
        for own, judgement in zip(vetoes, judgements, strict=True)
    ]


def _claim(judgement: Judgement) -> str | None:
    if judgement.entailment >= 0.5:
        return "entails"
    return "excludes" if judgement.contradiction >= 0.5 else None


def _figures(outcomes: Sequence[_Outcome]) -> list[Cell]:
    right = sum(outcome.is_right for outcome in outcomes)
    return [len(outcomes), right / len(outcomes) if outcomes else None]
