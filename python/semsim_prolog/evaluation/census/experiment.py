"""Every proof on the dev and training sets that its label denies, to be read and mended by kind."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from semsim_prolog.corpora import CORPORA, LabelledPair
from semsim_prolog.evaluation.census.edits import EDITS, broken_pairs
from semsim_prolog.evaluation.context import Context
from semsim_prolog.evaluation.inference.readers import CONTRADICTION, ENTAILMENT, NEUTRAL, Item
from semsim_prolog.evaluation.inference.sets import (
    DEVELOPMENT_SETS,
    INFERENCE_SETS,
    fixed_sample,
    inference_items,
)
from semsim_prolog.methods.protocol import FormPair
from semsim_prolog.prover.graded import graded_proofs
from semsim_prolog.results import ProofStep
from semsim_prolog.runtime.files import atomic_path
from semsim_prolog.tasks.train.figure_table import Cell, FigureTable

# The premises of these sets are text as people wrote it.
_REAL_TEXT = ("mnli", "scitail", "newsnli", "conjnli", "paws", "vitaminc")
_SENTENCES_EACH = 600
_CLAIMS = {"equivalent": "a_to_b", "a_entails_b": "a_to_b", "contradiction": "contradiction"}
_PLAIN = "same_word"


class Proved(NamedTuple):
    """`source` is the corpus or the kind of edit. `claim` is "a_to_b" or "contradiction"."""

    source: str
    item: Item
    claim: str
    tree: ProofStep

    @property
    def is_denied(self) -> bool:
        if self.claim == "a_to_b":
            return self.item.label != ENTAILMENT
        return self.item.label in (ENTAILMENT, NEUTRAL)

    @property
    def rules(self) -> set[str]:
        """A proof by the same words in the same relations goes under that name alone."""
        used = {step.rule for below in self.tree.steps for step in below.walk()} - {_PLAIN}
        prefix = "" if self.claim == "a_to_b" else f"{CONTRADICTION}: "
        return {prefix + rule for rule in used or {_PLAIN}}


def run(context: Context) -> Iterator[FigureTable]:
    sets = {
        name: items
        for name in filter(context.wants, (*INFERENCE_SETS, *DEVELOPMENT_SETS))
        if (items := context.obtain(name, partial(_labelled, name)))
    }
    sources = {CORPORA[name].title: items for name, items in sets.items()}
    edited = _edited(context, (sets[name] for name in _REAL_TEXT if name in sets))
    sources |= {f"Edit: {kind}": [i for i in edited if i.group == kind] for kind in EDITS}
    proofs = [each for name, items in sources.items() for each in _proofs(context, name, items)]
    if not proofs:
        return
    by_rule = _grouped(proofs, lambda each: each.rules)
    _write_listing(context, by_rule)
    by_source = _grouped(proofs, lambda each: [each.source])
    yield FigureTable(
        "census-sources",
        "Proofs that a label denies, by set and by edit",
        ("Pairs from", "Pairs", "Proofs", "Denied"),
        [[name, len(items), *_counts(by_source[name])] for name, items in sources.items() if items],
        ["Dev and training splits. The edits are made by rule, and are model-labelled."],
    )
    yield FigureTable(
        "census-rules",
        "Proofs that a label denies, by rule and axiom",
        ("Rule or axiom", "Proofs", "Denied", "Of edits"),
        [
            [rule, *_counts(own), sum(p.is_denied and p.source.startswith("Edit") for p in own)]
            for rule, own in sorted(by_rule.items(), key=lambda entry: -_denied(entry[1]))
        ],
        ["A proof counts for each rule that it uses. census.md has the denied ones."],
    )


def _labelled(name: str) -> list[Item]:
    splits = [split for split in CORPORA[name].splits if split != "test"]
    return [item for split in splits for item in inference_items(name, split)]


def _edited(context: Context, sets: Iterable[Sequence[Item]]) -> list[Item]:
    sentences = {
        item.premise: "" for items in sets for item in fixed_sample(items, _SENTENCES_EACH)
    }
    forms = context.forms([LabelledPair(text, text, 0.0) for text in sentences])
    return [item for form, _ in forms for item in broken_pairs(form)]


def _proofs(context: Context, source: str, items: Sequence[Item]) -> Iterator[Proved]:
    forms = context.forms([LabelledPair(item.premise, item.hypothesis, 0.0) for item in items])
    for item, found in zip(items, context.map_chunks(_derivations, forms), strict=True):
        if found:
            yield Proved(source, item, *found)


def _derivations(pairs: Sequence[FormPair]) -> list[tuple[str, ProofStep] | None]:
    return [
        (claim, proof.trees[claim]) if proof and (claim := _CLAIMS.get(proof.verdict)) else None
        for proof in graded_proofs(pairs, trace=True)
    ]


def _grouped(
    proofs: Iterable[Proved], keys: Callable[[Proved], Iterable[str]]
) -> defaultdict[str, list[Proved]]:
    groups = defaultdict(list)
    for proof in proofs:
        for key in sorted(keys(proof)):
            groups[key].append(proof)
    return groups


def _denied(proofs: Iterable[Proved]) -> int:
    return sum(proof.is_denied for proof in proofs)


def _counts(proofs: Sequence[Proved]) -> list[Cell]:
    return [len(proofs), _denied(proofs)]


def _write_listing(context: Context, by_rule: dict[str, list[Proved]]) -> None:
    """Each denied proof stands once, under the least reliable of its rules."""
    doubt = {rule: (_denied(own) / len(own), rule) for rule, own in by_rule.items()}
    lines = ["# Proofs that a label denies"]
    for rule in sorted(by_rule, key=doubt.__getitem__, reverse=True):
        own = [
            p for p in by_rule[rule] if p.is_denied and max(p.rules, key=doubt.__getitem__) == rule
        ]
        lines += ["", f"## {rule}: {len(own)}"] if own else []
        for source, (premise, hypothesis, label, _), _, tree in own:
            steps = (step.text for step in tree.walk() if rule.endswith(step.rule))
            lines += ["", f"- {source}, {label}", f"  - A: {premise}", f"  - B: {hypothesis}"]
            lines += [f"  - {text}" for text in dict.fromkeys(steps)]
    with atomic_path(context.path("census.md")) as file:
        file.write_text("\n".join([*lines, ""]), encoding="utf-8", errors="replace")
