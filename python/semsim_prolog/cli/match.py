"""`semsim-prolog match`: best matches in another list, or near-duplicates within one."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from semsim_prolog.cli import options, table_options
from semsim_prolog.cli.progress import progress, tell, warn
from semsim_prolog.documents import Document
from semsim_prolog.report.places import unread_notes
from semsim_prolog.report.table_output import TableOutput
from semsim_prolog.results import METHODS_WITH_VERDICTS
from semsim_prolog.tables.sentences import SentenceList, read_sentences
from semsim_prolog.tables.user_table import STANDARD_INPUT, Layout

if TYPE_CHECKING:
    from semsim_prolog.tasks.match.search import Hit

EXAMPLES = """\b
Examples:
  semsim-prolog match requirements.txt
  semsim-prolog match tickets.csv --column title --min-score 4 --pairs-only -o duplicates.xlsx
  semsim-prolog match contract.docx --against policy.pdf --method assisted -o clashes.html
  semsim-prolog match questions.csv --against faq.csv --top 1
"""


@click.command("match", epilog=EXAMPLES)
@click.argument("file", type=table_options.table_file)
@click.option(
    "--against", type=table_options.table_file, help="The list to search. [default: FILE]"
)
@table_options.document
@table_options.column
@click.option(
    "--against-column", metavar="COLUMN", help="The same for --against. [default: as --column]"
)
@click.option(
    "--against-sheet", metavar="NAME", help="The sheet of --against. [default: the first]"
)
@click.option(
    "--top",
    type=click.IntRange(min=1),
    metavar="K",
    help="Matches for each sentence. [default: up to 3]",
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
    "--order",
    type=click.Choice(["findings", "list"]),
    help="Duplicates and contradictions first, or as in FILE. [default: findings if --pairs-only]",
)
@click.option(
    "--candidates",
    type=click.IntRange(min=1),
    metavar="N",
    help="Sentences to prove against each one. [default: as many as look promising]",
)
@table_options.table_output
@options.save_assumptions
@options.scoring
@table_options.layout
@options.workers
@table_options.resume
def command(
    file: str,
    against: str | None,
    as_document: bool | None,
    column: str | None,
    against_column: str | None,
    against_sheet: str | None,
    top: int | None,
    min_score: float | None,
    conflicts: bool | None,
    pairs_only: bool,
    order: str | None,
    candidates: int | None,
    out: TableOutput,
    save_assumptions: Path | None,
    scoring: options.Scoring,
    layout: Layout,
    workers: options.Workers,
    resume: bool,
) -> None:
    """Find each sentence's best matches in another list, or its near-duplicates in its own.

    A list is a column of a table, or a text file with one sentence a line; - is standard input.
    For a document in Markdown, HTML, DOCX or PDF, its contradictions and duplicates are listed.
    """
    if against is None and (against_column or against_sheet):
        raise click.UsageError("--against-column and --against-sheet need --against.")
    if min_score is not None and math.isnan(min_score):
        raise click.UsageError("--min-score takes a number.")
    if top and candidates and candidates < top:
        raise click.UsageError(f"--top {top} needs at least as many --candidates.")
    if file == against == STANDARD_INPUT:
        raise click.UsageError("Only one of the two lists can come from standard input.")
    options.claim_output(out.output, file, against, *scoring.files)
    settings = scoring.settings()
    given = [_read(file, as_document, column, layout, "--column")]
    if against is not None:
        layout = replace(layout, sheet=against_sheet)
        given.append(
            _read(against, as_document, against_column, layout, "--against-column", column)
        )

    from semsim_prolog.methods.scorer import scorer_for
    from semsim_prolog.tasks.checkpoint import resumable
    from semsim_prolog.tasks.match.clashes import Review
    from semsim_prolog.tasks.match.clauses import Clauses
    from semsim_prolog.tasks.match.collection import Collection
    from semsim_prolog.tasks.match.findings import urgency
    from semsim_prolog.tasks.match.matching import find_matches
    from semsim_prolog.tasks.match.readings import read_all
    from semsim_prolog.tasks.match.rows import MatchRows
    from semsim_prolog.tasks.match.search import Search

    clauses: list[Clauses] = []
    for each in given if any(isinstance(each, Document) for each in given) else ():
        clauses.append(Clauses(each if isinstance(each, Document) else each.texts, *clauses))
    lists = [clauses[n].as_list() if isinstance(e, Document) else e for n, e in enumerate(given)]
    sentences, others = lists[0], lists[-1]
    # Whoever matches documents wants their faults, and not each statement's nearest neighbours.
    only_findings = (
        all(isinstance(each, Document) for each in given) and top is None and min_score is None
    )
    search = Search.of(top, candidates, min_score, conflicts)
    method = scorer_for(settings).method.name
    options.claim_assumptions(save_assumptions, method, out.output, file, against, *scoring.files)
    only_findings &= method in METHODS_WITH_VERDICTS
    if only_findings:
        pairs_only, search = True, search if candidates else Search.for_findings()
    texts = sentences.texts
    table = MatchRows(sentences, others)
    out.check_room(0 if pairs_only else len(texts), table.columns, method)
    pairs = len(texts) * min(max(search.top, search.least), len(others.rows)) + len(others.rows)
    distinct = list(dict.fromkeys([*texts, *others.texts]))
    with (
        workers.open(pairs) as executor,
        resumable(executor, out.output, settings, tell, resume=resume) as saving,
    ):
        with progress("Reading", len(distinct)) as advance:
            readings = read_all(distinct, settings, executor, advance)
        tell(*table.notes(readings))
        stored = Collection((at, text, readings[text]) for at, text in enumerate(others.texts))
        queries = None if against is None else [(text, readings[text]) for text in texts]
        found = find_matches(queries, stored, search, settings, saving)
        with progress("Matching", len(texts), hidden=out.is_terminal) as advance:
            found = _counted(found, advance)
            if clauses and method in METHODS_WITH_VERDICTS:
                review = Review(clauses[0], clauses[-1], settings, executor)
                reviewed = review.hits(found)
                found = iter(review.findings(reviewed) if only_findings else reviewed)
            rows = table.rows(found, readings, method, pairs_only=pairs_only)
            if order == "findings" or (order is None and pairs_only):
                rows = iter(sorted(rows, key=lambda row: urgency(row.result)))
            title = f"Matches for {Path(sentences.name).name}"
            out.write(table.columns, rows, method, title, save_assumptions)
    if method in METHODS_WITH_VERDICTS:
        hint = "" if pairs_only or order else " --pairs-only lists them in this order."
        tell(table.summary() + hint)


def _counted(found: Iterable[list[Hit]], advance: Callable[[int], None]) -> Iterator[list[Hit]]:
    for hits in found:
        yield hits
        advance(1)


def _read(
    path: str,
    as_document: bool | None,
    column: str | None,
    layout: Layout,
    option: str,
    likely: str | None = None,
) -> SentenceList | Document:
    if table_options.is_document(path, as_document=as_document):
        if column:
            raise click.UsageError(f"{path} is a document, so {option} has no column to choose.")
        document = options.read_document(path)
        warn(document.warnings)
        tell(*unread_notes(document.unread))
        return document
    sentences = read_sentences(path, column, layout, option=option, likely=likely)
    tell(*sentences.notes)
    chosen = sentences.columns[sentences.position]
    if len(sentences.columns) > 1 and column is None and chosen != likely:
        tell(f"Reading the column {chosen!r} of {sentences.name}. {option} chooses another.")
    return sentences
