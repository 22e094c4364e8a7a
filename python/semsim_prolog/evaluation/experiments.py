"""The experiments by name. Listing them imports none of them."""

from __future__ import annotations

from collections.abc import Collection
from typing import NamedTuple


class Experiment(NamedTuple):
    """`module`, in this package, has `run(context) -> Iterable[FigureTable]`.

    `corpora` are those it reports on. One that is not `default` waits for `--all`.
    """

    module: str
    corpora: tuple[str, ...]
    default: bool = True


TUNED_ON = ("msrpar", "msrvid", "smteuroparl")
STS_2012 = (*TUNED_ON, "onwn", "smtnews")
_SCORED = ("stsb", "sick", "sts3k", "semantoneg")
_YES_OR_NO = ("msrp", "rte3")
_REVISIONS = ("arxivedits", "argrewrite", "versions")
_INFERENCE = (
    *("med", "hans", "fracas-single", "fracas-multi", "conjnli", "veridicality", "newsnli"),
    *("redditnli", "mnli", "scitail", "paws", "sick", *_YES_OR_NO),
)
_SOURCED = ("summedits", "wice", "ragtruth")

EXPERIMENTS = {
    "graded": Experiment("graded.benchmarks", (*_SCORED, *_YES_OR_NO, "sample")),
    "graded-overlap": Experiment("graded.overlaps", (*STS_2012, *_SCORED, *_YES_OR_NO)),
    "graded-ablations": Experiment("graded.ablations", _SCORED),
    "graded-genres": Experiment(
        "graded.genres", ("stsb", "sts3k", "sick", "smteuroparl"), default=False
    ),
    "graded-alignment": Experiment("graded.alignment", ("ists2016",)),
    "graded-own-split": Experiment(
        "graded.own_split",
        ("msrpar", "msrvid", "smteuroparl", "stsb", "sick", *_YES_OR_NO),
        default=False,
    ),
    "inference": Experiment("inference.experiment", _INFERENCE),
    "vetoes": Experiment("inference.vetoes", _INFERENCE),
    "inference-dev": Experiment("inference.development", _INFERENCE, default=False),
    "census": Experiment("census.experiment", (*_INFERENCE, "vitaminc", "mqp"), default=False),
    "classic": Experiment("classic.experiment", (*STS_2012, "sample")),
    "diff": Experiment("diff.experiment", _REVISIONS),
    "diff-dev": Experiment("diff.development", (*_REVISIONS, "iterater"), default=False),
    "check": Experiment("check.experiment", _SOURCED),
    "check-dev": Experiment(
        "check.development", (*_SOURCED, "attribution", "contractnli"), default=False
    ),
    "check-records": Experiment("check.records", ("ragtruth-records",), default=False),
    "check-records-dev": Experiment(
        "check.records_development", ("ragtruth-records", "infotabs"), default=False
    ),
    "duties": Experiment("duties", ("lexdemod",)),
    "clashes": Experiment("clashes", ("versions",), default=False),
    "frames": Experiment("frames", ("msrp", "rte3")),
    "propbank": Experiment("propbank", ("propbank-ewt",)),
    "casing": Experiment("casing", ("stsb", "propbank-ewt"), default=False),
    "proof-check": Experiment(
        "proof_check",
        (*STS_2012, *_SCORED, *_YES_OR_NO, "ists2016", "sample"),
        default=False,
    ),
}


def choose_experiments(corpora: Collection[str], *, everything: bool) -> list[str]:
    """The experiments on `corpora`, or on any. A corpus with only slow experiments gets those."""
    covered = {name for each in EXPERIMENTS.values() if each.default for name in each.corpora}

    def chosen(experiment: Experiment) -> bool:
        if not corpora:
            return experiment.default or everything
        shared = set(experiment.corpora).intersection(corpora)
        return bool(shared if experiment.default or everything else shared - covered)

    return [name for name, experiment in EXPERIMENTS.items() if chosen(experiment)]
