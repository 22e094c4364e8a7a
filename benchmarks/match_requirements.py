"""What `match --pairs-only` leads with, on two labelled lists of software requirements.

Each list is the distinct sentences of a file of Malik et al. (2023). A pair is real if they label
it a duplicate or a conflict. Their conflict is any changed obligation, not only a contradiction.
"""

import csv
from collections import Counter

import click

import semsim_prolog
from semsim_prolog.corpora.registry import SOURCES
from semsim_prolog.corpora.storage import source_file
from semsim_prolog.tasks.match.findings import FINDINGS, finding, urgency

SOURCE = SOURCES["requirements"]
LEADING = (10, 30, 100)


def labelled_pairs(file: str) -> dict[frozenset[str], str]:
    with source_file(SOURCE, file).open(encoding="utf-8", newline="") as stream:
        return {
            frozenset(" ".join(row[side].split()) for side in ("Text1", "Text2")): row["Class"]
            for row in csv.DictReader(stream)
        }


def report(file: str, method: str | None) -> None:
    labels = labelled_pairs(file)
    texts = sorted(frozenset().union(*labels))
    hits = (hit for own in semsim_prolog.match(texts, method=method) for hit in own)
    pairs = {frozenset((hit.result.a, hit.text)): hit.result for hit in hits}
    listed = sorted(pairs, key=lambda pair: urgency(pairs[pair]))
    real = {pair for pair, label in labels.items() if label != "Neutral" and len(pair) == 2}

    click.echo(f"{file}: {len(texts)} requirements, {len(listed):,} pairs listed")
    click.echo(f"  Real pairs that are listed: {len(real & set(listed)):,} of {len(real):,}")
    for count in LEADING:
        click.echo(f"  Real among the first {count}: {len(real & set(listed[:count]))}")
    for kind, words in FINDINGS.items():
        found = Counter(labels.get(p, "unlabelled") for p in listed if finding(pairs[p]) == kind)
        click.echo(f"  {words}: {', '.join(f'{n:,} {label}' for label, n in found.most_common())}")


@click.command(help=__doc__)
@click.option("--method")
def main(method: str | None) -> None:
    try:
        for file in SOURCE.files:
            report(file, method)
    except semsim_prolog.SemsimError as error:
        raise click.ClickException(str(error)) from error


if __name__ == "__main__":
    main()
