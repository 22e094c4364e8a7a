"""Sentence similarity that comes with a proof.

    >>> import semsim_prolog
    >>> semsim_prolog.compare("The dog bit the man.", "The man bit the dog.").conflicts[0].kind
    'role_swap'

The names in `__all__` are the public API. Each is imported when first used, and spaCy and
SWI-Prolog start only when there is text to read or something to prove.
"""

import importlib
from typing import TYPE_CHECKING

from semsim_prolog.errors import (
    InputError,
    ModelError,
    ProverError,
    SemsimError,
    SetupError,
    WorkerError,
)

if TYPE_CHECKING:
    from semsim_prolog.api import (
        check,
        check_many,
        compare,
        compare_many,
        diff,
        duties,
        explain,
        logic_form,
        logic_forms,
        parse_logic_form,
        prove,
        to_html,
        write_logic_form,
        write_rules,
    )
    from semsim_prolog.logic import Literal, LogicForm, Span
    from semsim_prolog.prover.paper.proof import Proof, Refutation, Step
    from semsim_prolog.results import (
        Assumption,
        Conflict,
        Coverage,
        Match,
        Obstacle,
        ProofStep,
        Result,
        Section,
    )
    from semsim_prolog.searching import Index, clashes, match
    from semsim_prolog.tasks.check.findings import Check, Claim
    from semsim_prolog.tasks.diff.changes import Change, Diff, Effect
    from semsim_prolog.tasks.duties.findings import Duty
    from semsim_prolog.tasks.match.clashes import Finding
    from semsim_prolog.tasks.match.search import Hit
    from semsim_prolog.transformer import PairFeatures

    __version__: str

__all__ = [
    "Assumption", "Change", "Check", "Claim", "Conflict", "Coverage", "Diff", "Duty", "Effect",
    "Finding", "Hit", "Index", "InputError", "Literal", "LogicForm", "Match", "ModelError",
    "Obstacle", "PairFeatures", "Proof", "ProofStep", "ProverError", "Refutation", "Result",
    "Section", "SemsimError", "SetupError", "Span", "Step", "WorkerError", "check", "check_many",
    "clashes", "compare", "compare_many", "diff", "duties", "explain", "logic_form", "logic_forms",
    "match", "parse_logic_form", "prove", "to_html", "write_logic_form", "write_rules",
]  # fmt: skip

# The transformer comes last, because it imports scikit-learn.
_MODULES = (
    "logic",
    "results",
    "prover.paper.proof",
    "tasks.check.findings",
    "tasks.duties.findings",
    "tasks.diff.changes",
    "api",
    "searching",
    "transformer",
)

# Type checkers would take any misspelt name for one that `__getattr__` provides.
if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name == "__version__":
            return importlib.import_module("importlib.metadata").version("semsim-prolog")
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        modules = (importlib.import_module(f"{__name__}.{module}") for module in _MODULES)
        return next(vars(module)[name] for module in modules if name in vars(module))


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
