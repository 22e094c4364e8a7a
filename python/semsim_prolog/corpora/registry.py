"""What data/corpora.toml says about each corpus and where it comes from."""

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from semsim_prolog.errors import CorpusError
from semsim_prolog.runtime.resources import DATA_DIR


class SourceFile(NamedTuple):
    sha256: str
    under: str = ""


@dataclass(frozen=True, slots=True)
class Source:
    """A folder of files that were published together. With no `repository`, it has no address."""

    name: str
    credit: str
    terms: str
    repository: str
    commit: str
    files: Mapping[str, SourceFile]


class Split(NamedTuple):
    size: int
    files: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Corpus:
    """Labelled data in named splits. One with no `source` is the project's own, in data/."""

    name: str
    title: str
    source: Source | None
    reader: str | None
    scale: tuple[float, float]
    splits: Mapping[str, Split]


def _source(name: str, entry: dict[str, Any]) -> Source:
    files = {file: SourceFile(**facts) for file, facts in entry["files"].items()}
    address = entry.get("repository", ""), entry.get("commit", "")
    return Source(name, entry["credit"], entry["terms"], *address, files)


def _corpus(name: str, entry: dict[str, Any]) -> Corpus:
    low, high = entry.get("scale", (0, 5))
    return Corpus(
        name,
        entry["title"],
        SOURCES[entry["source"]] if "source" in entry else None,
        entry.get("reader"),
        (float(low), float(high)),
        {
            split: Split(facts["count"], tuple(facts["files"]))
            for split, facts in entry["splits"].items()
        },
    )


_REGISTRY = tomllib.loads((DATA_DIR / "corpora.toml").read_text(encoding="utf-8"))
SOURCES = {name: _source(name, entry) for name, entry in _REGISTRY["sources"].items()}
CORPORA = {name: _corpus(name, entry) for name, entry in _REGISTRY["corpora"].items()}


def corpora_named(name: str) -> Sequence[Corpus]:
    """The corpus of that name in any case, or all the corpora of that source."""
    key = name.lower()
    found = [
        corpus
        for corpus in CORPORA.values()
        if key in (corpus.name, corpus.title.lower(), corpus.source and corpus.source.name)
    ]
    if not found:
        known = ", ".join(dict.fromkeys([*CORPORA, *SOURCES]))
        raise CorpusError(f"There is no corpus or file {name!r}. The corpora are: {known}.")
    return found
