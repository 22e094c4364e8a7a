"""`semsim-prolog match`: best matches in another list, or near-duplicates within one."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from semsim_prolog.cli import options, table_options
from semsim_prolog.cli.progress import progress, tell
from semsim_prolog.cli.table_output import TableOutput, output_options, status_counts
from semsim_prolog.tables.sentences import SentenceList, read_sentences
from semsim_prolog.tables.user_table import STANDARD_INPUT, Layout

if TYPE_CHECKING:
    from semsim_prolog.methods.protocol import Settings
    from semsim_prolog.tables.result_columns import OutputRow
    from semsim_prolog.tasks.match.matching import Search
    from semsim_prolog.tasks.workers.executors import Executor

EXAMPLES = """\b
Examples:
  semsim-prolog match requirements.txt
  semsim-prolog match tickets.csv --column title --min-score 4 --pairs-only -o duplicates.xlsx
  semsim-prolog match questions.csv --against faq.csv --top 1
"""


@click.command("match", epilog=EXAMPLES)
@click.argument("file", type=table_options.table_file)
@click.option(
    "--against", type=table_options.table_file, help="The list to search. [default: FILE]"
)
@table_options.column
@click.option(
    "--against-column", metavar="COLUMN", help="The same for --against. [default: as --column]"
)
@click.option(
    "--against-sheet", metavar="NAME", help="The sheet of --against. [default: the first]"
)
@click.option(
    "--top", type=click.IntRange(min=1), metavar="K", help="Matches for each sentence. [default: 3]"
)
@click.option("--min-score", type=float, metavar="SCORE", help="Leave out matches that score less.")
@click.option(
    "--conflicts/--no-conflicts",
    default=None,
    help="Add contradictions and role swaps, however they score. [default: unless --top is given]",
)
@click.option(
    "--pairs-only", is_flag=True, help="List each pair once, and no sentence without a match."
)
@click.option(
    "--candidates",
    type=click.IntRange(min=1),
    metavar="N",
    help="Sentences to prove against each one. [default: 10 more than --top]",
)
@output_options
@options.scoring
@table_options.layout
@options.workers
def command(
    file: str,
    against: str | None,
    column: str | None,
    against_column: str | None,
    against_sheet: str | None,
    top: int | None,
    min_score: float | None,
    conflicts: bool | None,
    pairs_only: bool,
    candidates: int | None,
    out: TableOutput,
    scoring: options.Scoring,
    layout: Layout,
    workers: options.Workers,
) -> None:
    """Find each sentence's best matches in another list, or its near-duplicates in its own.

    A list is a column of a table, or a text file with one sentence a line; - is standard input.
    """
    if against is None and (against_column or against_sheet):
        raise click.UsageError("--against-column and --against-sheet need --against.")
    if min_score is not None and math.isnan(min_score):
        raise click.UsageError("--min-score takes a number.")
    if top and candidates and candidates < top:
        raise click.UsageError(f"--top {top} needs at least as many --candidates.")
    if file == against == STANDARD_INPUT:
        raise click.UsageError("Only one of the two lists can come from standard input.")
    out.check([file, against, *scoring.files])
    settings = scoring.settings()
    sentences = others = _read_list(file, column, layout, "--column")
    if against is not None:
        layout = replace(layout, sheet=against_sheet)
        others = _read_list(against, against_column, layout, "--against-column", column)

    from semsim_prolog.tasks.match.matching import Search

    search = Search.of(top, candidates, min_score, conflicts)
    pairs = len(sentences.rows) * min(search.candidates, len(others.rows)) + len(others.rows)
    with workers.open(pairs) as executor:
        _match(sentences, others, search, settings, executor, out, pairs_only=pairs_only)


def _read_list(
    path: str, column: str | None, layout: Layout, option: str, likely: str | None = None
) -> SentenceList:
    sentences = read_sentences(path, column, layout, option=option, likely=likely)
    tell(*sentences.notes)
    chosen = sentences.columns[sentences.position]
    if len(sentences.columns) > 1 and column is None and chosen != likely:
        tell(f"Reading the column {chosen!r} of {sentences.name}. {option} chooses another.")
    return sentences


def _match(
    sentences: SentenceList,
    others: SentenceList,
    search: Search,
    settings: Settings,
    executor: Executor,
    out: TableOutput,
    *,
    pairs_only: bool,
) -> None:
    from semsim_prolog.methods.scorer import scorer_for
    from semsim_prolog.tasks.match.matching import NO_MATCH, find_matches, read_all
    from semsim_prolog.tasks.match.rows import MatchRows

    method = scorer_for(settings).method.name
    texts, other_texts = sentences.texts, None if others is sentences else others.texts
    table = MatchRows(sentences, others)
    out.check_room(0 if pairs_only else len(texts), table.columns, method)

    def rows() -> Iterator[OutputRow]:
        distinct = list(dict.fromkeys([*texts, *(other_texts or ())]))
        with progress("Reading", len(distinct)) as advance:
            readings = read_all(distinct, settings, executor, advance)
        for listed in [sentences] if other_texts is None else [sentences, others]:
            _tell_unread(listed.name, Counter(readings[text].status for text in listed.texts))
        found = find_matches(texts, other_texts, readings, search, settings, executor)
        with progress("Matching", len(texts), hidden=out.is_terminal) as advance:
            for position, hits in enumerate(found):
                shown = table.not_yet_listed(position, hits) if pairs_only else hits
                yield from table.matched(position, shown)
                if not hits and not pairs_only:
                    status = readings[texts[position]].status
                    yield table.unmatched(position, method, NO_MATCH if status == "ok" else status)
                advance(1)

    out.write(table.columns, rows(), method, f"Matches for {Path(sentences.name).name}")


def _tell_unread(name: str, statuses: Counter[str]) -> None:
    if unread := statuses.total() - statuses["ok"]:
        counts = status_counts(statuses)
        tell(f"Could not read {unread:,} of {statuses.total():,} sentences in {name}: {counts}.")
