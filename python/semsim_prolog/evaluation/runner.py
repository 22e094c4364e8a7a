"""Running experiments, and keeping what they found."""

import importlib
import json
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from semsim_prolog.errors import CorpusError
from semsim_prolog.evaluation.context import Context
from semsim_prolog.evaluation.experiments import EXPERIMENTS
from semsim_prolog.evaluation.signature import signature
from semsim_prolog.runtime.files import atomic_path
from semsim_prolog.tasks.train.figure_table import FigureTable


@dataclass(frozen=True, slots=True)
class Findings:
    tables: Sequence[FigureTable]
    skipped: Mapping[str, str]
    signature: Mapping[str, str]

    def to_json(self) -> dict[str, Any]:
        return {
            "tables": [table.to_json() for table in self.tables],
            "skipped": dict(self.skipped),
            "signature": dict(self.signature),
        }

    def footer(self) -> str:
        lines = [f"Left out: {what}. {why}" for what, why in self.skipped.items()]
        fields = "|".join(f"{key}:{value}" for key, value in self.signature.items())
        return "\n".join([*lines, f"Signature: {fields}"])


def run_experiments(names: Iterable[str], context: Context) -> Iterator[FigureTable]:
    """Each experiment's tables as they become ready. A missing corpus stops only its own."""
    for name in names:
        context.tell(f"Running the {name} experiment.")
        started = time.monotonic()
        module = importlib.import_module(f"semsim_prolog.evaluation.{EXPERIMENTS[name].module}")
        try:
            yield from module.run(context)
        except CorpusError as error:
            context.skip(name, str(error))
        context.tell(f"The {name} experiment took {time.monotonic() - started:.0f} s.")


def save_findings(tables: Sequence[FigureTable], context: Context) -> Findings:
    """Write tables.md and tables.json to the output folder."""
    findings = Findings(tables, context.skipped, signature(context))
    texts = {
        "tables.md": "\n\n".join([*(table.to_markdown() for table in tables), findings.footer()]),
        "tables.json": json.dumps(findings.to_json(), indent=2),
    }
    for name, text in texts.items():
        with atomic_path(context.path(name)) as partial:
            partial.write_text(f"{text}\n", encoding="utf-8", errors="replace")
    return findings
