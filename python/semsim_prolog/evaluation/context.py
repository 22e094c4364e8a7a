"""What an experiment is given: corpora, parses, workers and a place to write."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

from semsim_prolog.corpora import CORPORA, LabelledPair, corpus_file, load_pairs
from semsim_prolog.corpora.download import Downloader
from semsim_prolog.errors import CorpusError, SetupError
from semsim_prolog.evaluation.judgements import remembering
from semsim_prolog.evaluation.parses import cached_forms
from semsim_prolog.methods.protocol import FormPair, Matrix, Settings
from semsim_prolog.methods.scorer import scorer_for
from semsim_prolog.results import Result
from semsim_prolog.runtime.chunks import chunked
from semsim_prolog.runtime.files import atomic_path
from semsim_prolog.semantics.reader import read_or_blank
from semsim_prolog.tables.delimited_writer import write_delimited
from semsim_prolog.tasks.train.trainable import trainable

Item = TypeVar("Item")
Answer = TypeVar("Answer")

_LARGEST_CHUNK, _SMALLEST_CHUNK = 250, 20
# So that a small sample keeps every worker busy.
_FEWEST_CHUNKS = 16


def _quiet(message: str) -> None:
    pass


@dataclass
class Context:
    """`Context()` works in this process, on every corpus that is already on the machine.

    `run_each` is an ordered `map`, which may use other processes: give it module-level functions.
    """

    output: Path = Path("results")
    only: Collection[str] = ()
    everything: bool = False
    tune: bool = False
    tell: Callable[[str], None] = _quiet
    run_each: Callable[[Any, Any], Iterable[Any]] = map
    downloader: Downloader | None = None
    used: set[str] = field(default_factory=set)
    skipped: dict[str, str] = field(default_factory=dict)
    settings_used: dict[str, str] = field(default_factory=dict)
    # Costly work that one experiment leaves for the next.
    shared: dict[str, object] = field(default_factory=dict)

    def wants(self, corpus: str) -> bool:
        """Whether to report on `corpus`. Any corpus may be trained on."""
        return not self.only or corpus in self.only

    def can_run(self, method: str) -> bool:
        """Whether `method` is set up. If it is not, the user is told."""
        try:
            scorer_for(Settings(method))
        except SetupError as error:
            self.skip(method, str(error))
            return False
        return True

    def pairs(self, corpus: str, split: str) -> list[LabelledPair] | None:
        """A split's pairs, or None when they cannot be had, which the user is told."""
        return self.obtain(corpus, partial(load_pairs, corpus, split))

    def file(self, corpus: str, file: str) -> Path | None:
        return self.obtain(corpus, partial(corpus_file, corpus, file))

    def map(self, function: Callable[[Item], Answer], items: Iterable[Item]) -> list[Answer]:
        return list(self.run_each(function, items))

    def map_chunks(
        self, function: Callable[[Sequence[Item]], Iterable[Answer]], items: Sequence[Item]
    ) -> list[Answer]:
        """For a `function` that takes a batch and gives one answer for each item of it."""
        size = min(_LARGEST_CHUNK, max(_SMALLEST_CHUNK, len(items) // _FEWEST_CHUNKS))
        return list(chain.from_iterable(self.map(function, chunked(items, size))))

    def forms(self, pairs: Sequence[LabelledPair]) -> list[FormPair]:
        texts = (text for pair in pairs for text in (pair.a, pair.b))
        forms = cached_forms(texts, partial(self.map_chunks, read_or_blank))
        return list(zip(forms[::2], forms[1::2], strict=True))

    def results(self, settings: Settings, pairs: Sequence[LabelledPair]) -> list[Result]:
        """What a method says about each pair."""
        return self.map_chunks(partial(_compare, settings), self.forms(pairs))

    def features(self, settings: Settings, pairs: Sequence[LabelledPair]) -> Matrix:
        """A trainable method's features, one row for each pair."""
        return np.array(self.map_chunks(partial(_features, settings), self.forms(pairs)))

    def path(self, name: str) -> Path:
        """Where to write the output file `name`."""
        path = self.output / name
        path.parent.mkdir(parents=True, exist_ok=True)
        return path

    def write_predictions(
        self, name: str, pairs: Sequence[LabelledPair], systems: Mapping[str, Iterable[Any]]
    ) -> None:
        """Write predictions/NAME.csv, with one column for each system."""
        self.write_columns(f"predictions/{name}.csv", pairs, systems)

    def write_columns(
        self, name: str, pairs: Sequence[LabelledPair], columns: Mapping[str, Iterable[Any]]
    ) -> None:
        rows = (
            [_cell(value) for value in (pair.a, pair.b, pair.gold, *values)]
            for pair, *values in zip(pairs, *columns.values(), strict=True)
        )
        with atomic_path(self.path(name)) as partial_file, partial_file.open("wb") as stream:
            lines = chain([["a", "b", "gold", *columns]], rows)
            write_delimited(stream, lines, ",", escape_formulas=True)

    def obtain(self, corpus: str, load: Callable[[], Answer]) -> Answer | None:
        """What `load` reads from the corpus's files, after a download if one is allowed."""
        source = CORPORA[corpus].source
        try:
            try:
                found = load()
            except CorpusError:
                if self.downloader is None or source is None:
                    raise
                self.downloader.fetch(source)
                found = load()
        except CorpusError as error:
            self.skip(source.name if source else corpus, str(error))
            return None
        self.used.add(corpus)
        return found

    def skip(self, what: str, why: str) -> None:
        """Record, and say once, that something is left out."""
        if what not in self.skipped:
            self.skipped[what] = why
            self.tell(f"Going on without {what}: {why}")


def _compare(settings: Settings, pairs: Sequence[FormPair]) -> list[Result]:
    return remembering(scorer_for(settings).method).compare(pairs)


def _features(settings: Settings, pairs: Sequence[FormPair]) -> Matrix:
    return remembering(trainable(settings)).features(pairs)


def _cell(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.6g}"
    return "" if value is None else str(value)
