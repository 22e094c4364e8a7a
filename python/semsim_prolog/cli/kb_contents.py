"""What `kb` exports: a document, a file of sentences, a table of pairs or a named corpus."""

import shutil
import tempfile
from collections.abc import Sequence
from itertools import islice
from pathlib import Path

import click

from semsim_prolog.cli import options
from semsim_prolog.cli.progress import tell, warn
from semsim_prolog.corpora import Corpus, load_pairs
from semsim_prolog.errors import InputError
from semsim_prolog.report.places import unread_notes
from semsim_prolog.tables.columns import find_column, pair_columns
from semsim_prolog.tables.gold import parse_gold
from semsim_prolog.tables.sentences import read_sentences
from semsim_prolog.tables.user_table import STANDARD_INPUT, Layout, open_seekable, open_table
from semsim_prolog.tasks.export.knowledge_base import Contents
from semsim_prolog.tasks.statements import statements_of


def corpus_contents(name: str, corpora: Sequence[Corpus], split: str | None) -> Contents:
    """One split of the corpora that `name` stands for, or all of them."""
    offered = [(corpus.name, each) for corpus in corpora for each in corpus.splits]
    chosen = [(corpus, each) for corpus, each in offered if split in (None, each)]
    if not chosen:
        splits = ", ".join(dict.fromkeys(each for _, each in offered))
        raise click.UsageError(f"{name} has no split {split!r}. Its splits are: {splits}.")
    pairs = (pair for corpus, each in chosen for pair in load_pairs(corpus, each))
    return Contents(pairs=[(pair.a, pair.b, pair.gold) for pair in pairs])


def document_contents(path: str) -> Contents:
    document = options.read_document(path)
    warn(document.warnings)
    tell(*unread_notes(document.unread))
    return Contents(document=document, statements=statements_of(document))


def holds_json(path: str) -> bool:
    """JSON Lines is a table of sentences whatever its name, so it does not count."""
    if Path(path).suffix.lower() != ".json":
        return False
    with open_seekable(path) as (_, stream):
        lines = [*islice(filter(None, map(bytes.strip, stream)), 2)]
    return not (len(lines) == 2 and lines[0].endswith(b"}") and lines[1].startswith(b"{"))


def file_contents(
    path: str, layout: Layout, column: str | None, a: str | None, b: str | None, gold: str | None
) -> Contents:
    """Read a file as sentences, or as pairs if --a, --b or --gold is given or that fails."""
    if path == STANDARD_INPUT and not (column or a or b or gold):
        # Standard input is copied, since it may be read twice: as sentences, then as pairs.
        with tempfile.TemporaryDirectory() as folder, open_seekable(path) as (name, stream):
            copy = Path(folder, name)
            with copy.open("wb") as target:
                stream.seek(0)
                shutil.copyfileobj(stream, target)
            return file_contents(str(copy), layout, column, a, b, gold)
    if a or b or gold:
        return _pairs(path, layout, a, b, gold)
    try:
        return _sentences(path, layout, column)
    except InputError:
        if column:
            raise
    return _pairs(path, layout, a, b, gold)


def _sentences(path: str, layout: Layout, column: str | None) -> Contents:
    listed = read_sentences(path, column, layout)
    tell(*listed.notes)
    if column is None and len(listed.columns) > 1:
        tell(f"Read the column {listed.columns[listed.position]!r}. For pairs, give --a and --b.")
    return Contents(texts=listed.texts)


def _pairs(path: str, layout: Layout, a: str | None, b: str | None, gold: str | None) -> Contents:
    with open_table(path, layout, named=[a, b, gold]) as table:
        gold = gold or next((name for name in table.columns if name.casefold() == "gold"), None)
        scored = [find_column(table, gold)] if gold else []
        first, second = pair_columns(table, a, b, exclude=scored)
        rows = list(table)
    tell(*table.notes)
    scores = parse_gold(
        table.name, [(row.line, row.cells[scored[0]] if scored else "") for row in rows]
    )
    return Contents(
        pairs=[
            (row.cells[first], row.cells[second], score)
            for row, score in zip(rows, scores, strict=True)
        ]
    )
