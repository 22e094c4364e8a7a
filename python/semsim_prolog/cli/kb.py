"""`semsim-prolog kb`."""

import re
from dataclasses import asdict
from pathlib import Path

import click

from semsim_prolog.cli import options, table_options
from semsim_prolog.cli.corpus_arguments import corpora_named, refuse_file_options
from semsim_prolog.cli.progress import progress, tell
from semsim_prolog.errors import InputError
from semsim_prolog.tables.user_table import STANDARD_INPUT, Layout

EXAMPLES = """\b
Examples:
  semsim-prolog kb sentences.txt -o sentences.pl
  semsim-prolog kb contract.docx --prefix c -o contract.pl
  semsim-prolog kb answers.xlsx --a reference --b answer --gold mark -o answers.pl
  semsim-prolog kb plans.csv --records -o plans.pl
  semsim-prolog kb msrvid --split train --prefix vid -o msrvid.pl
"""


@click.command("kb", epilog=EXAMPLES)
@click.argument("source", metavar="FILE|CORPUS")
@table_options.output
@click.option(
    "--records",
    is_flag=True,
    help="Export rows and objects as record/2 and field/3. [default: for a .json file]",
)
@table_options.document
@table_options.column
@table_options.a
@table_options.b
@click.option("--gold", metavar="COLUMN", help="The pairs' scores. [default: gold, if it exists]")
@click.option("--split", metavar="NAME", help="One split of a corpus. [default: all]")
@click.option(
    "--prefix",
    metavar="NAME",
    help="The start of each id: s gives s1, s2. [default: the file's name and a hash]",
)
@options.knowledge
@table_options.layout
def command(
    source: str,
    output: Path | None,
    records: bool,
    as_document: bool | None,
    column: str | None,
    a: str | None,
    b: str | None,
    gold: str | None,
    split: str | None,
    prefix: str | None,
    scoring: options.Scoring,
    layout: Layout,
) -> None:
    """Export a document, sentences, pairs, records or a corpus as facts that plain swipl loads."""
    from semsim_prolog.cli.kb_contents import (
        corpus_contents,
        document_contents,
        file_contents,
        holds_json,
    )
    from semsim_prolog.semantics.reader import text_status
    from semsim_prolog.tables.destination import open_destination
    from semsim_prolog.tasks.export.knowledge_base import default_prefix, kb_sections

    is_file = source == STANDARD_INPUT or (Path(source).exists() and not Path(source).is_dir())
    if prefix is not None and not re.fullmatch(r"[a-z][A-Za-z0-9_]*", prefix):
        raise click.UsageError("--prefix takes a lower-case letter, then letters, digits or _.")
    if column and (a or b or gold):
        raise click.UsageError("Give --column for sentences, or --a, --b and --gold for pairs.")
    if is_file and split:
        raise click.UsageError(f"--split is for a corpus, and {source} is a file.")
    options.claim_output(output, source if is_file else None, *scoring.files)

    knowledge = scoring.knowledge()
    of_sentences = (column, a, b, gold, split, *asdict(layout).values())
    is_plain = all(each is None for each in of_sentences)
    if records or (is_file and is_plain and holds_json(source)):
        if not is_plain or knowledge:
            raise click.UsageError("Records are exported whole: give only --prefix and -o.")
        _export_records(source, output, prefix)
        return
    if is_file and table_options.is_document(source, as_document=as_document):
        if not is_plain:
            raise click.UsageError(f"{source} is a document, so it has no columns to choose.")
        contents = document_contents(source)
    elif is_file:
        contents = file_contents(source, layout, column, a, b, gold)
    else:
        corpora = corpora_named(source)
        refuse_file_options(column=column, a=a, b=b, gold=gold, **asdict(layout))
        contents = corpus_contents(source, corpora, split)
    prefix = prefix or default_prefix((output or Path(source)).stem, contents)

    sentences = contents.sentences
    with open_destination(output) as stream, progress("Exporting", len(sentences)) as advance:
        for text, count in kb_sections(contents, prefix, knowledge):
            stream.write(text.encode())
            advance(count)
    pairs = "" if contents.document else f" Pairs: {len(contents.pairs):,}."
    tell(f"Sentences: {len(sentences):,}.{pairs}")
    if unread := sum(text_status(text) != "ok" for text in sentences):
        tell(f"Empty or too long to read: {unread:,}. They are listed by unread/2.")


def _export_records(source: str, output: Path | None, prefix: str | None) -> None:
    from semsim_prolog.report.places import unread_notes
    from semsim_prolog.tables.destination import open_destination
    from semsim_prolog.tasks.export.knowledge_base import Contents, default_prefix
    from semsim_prolog.tasks.export.record_facts import record_sections

    document = options.read_document(source)
    records = [record for each in document.records for record in each.records]
    if not records:
        raise InputError(f"{document.file} has no table and no JSON, so it has no records.")
    prefix = prefix or default_prefix((output or Path(source)).stem, Contents([document.text]))
    with open_destination(output) as stream, progress("Exporting", len(records)) as advance:
        for text, count in record_sections(document, prefix):
            stream.write(text.encode())
            advance(count)
    values = sum(len(each.with_blanks(r)) for each in document.records for r in each.records)
    tell(f"Records: {len(records):,}. Values: {values:,}.", *unread_notes(document.unread))
