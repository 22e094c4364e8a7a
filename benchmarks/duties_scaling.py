"""How long `duties` and `match` take on a document, and how that grows with its length.

The document is a real agreement, repeated with other nouns for its parties' dealings. Each case has
a process of its own, whose models are loaded before the clock starts.
"""

import json
import resource
import sys
import time

import click
from run import judged, output_of, print_table

from semsim_prolog import clashes, duties, logic_forms
from semsim_prolog.corpora import corpus_file
from semsim_prolog.documents import read_text
from semsim_prolog.semantics.structure import structured

MOST_TIMES_PARSING, MOST_GROWTH, MOST_MEGABYTES = 2, 12, 2048
# It has the language identifier loaded.
NOT_PLAINLY_ENGLISH = (
    "Hosting, billing, mapping, storage, payroll, search, backup, archive, printing."
)
KINDS = [
    "Hosting",
    "Billing",
    "Mapping",
    "Storage",
    "Payroll",
    "Search",
    "Backup",
    "Archive",
    "Printing",
    "Training",
]


@click.command(help=__doc__)
@click.option("--case", type=(str, int), hidden=True)
def main(case: tuple[str, int] | None) -> None:
    if case:
        click.echo(json.dumps(measured(*case)))
        return
    rows = []
    for command in ("duties", "match"):
        short, long = (
            json.loads(output_of([sys.executable, __file__, "--case", command, copies]))
            for copies in ("1", "10")
        )
        ratio, growth = short["seconds"] / short["parsing"], long["seconds"] / short["seconds"]
        beside_parsing = f"{ratio:.2f} times parsing and structuring"
        if command == "duties":
            is_met = ratio <= MOST_TIMES_PARSING
            beside_parsing = judged(f"{beside_parsing}, at most {MOST_TIMES_PARSING}", is_met)
        grown = judged(
            f"{growth:.2f} times the above, at most {MOST_GROWTH}", growth <= MOST_GROWTH
        )
        for run, target in ((short, beside_parsing), (long, grown)):
            memory = judged(f"{run['megabytes']:.0f}", run["megabytes"] <= MOST_MEGABYTES)
            rows.append(
                [f"{command}, {run['words']:,} words", f"{run['seconds']:.1f}", target, memory]
            )
    print_table("duties and match, in CPU seconds", ["", "Seconds", "Target", "Peak MB"], rows)


def measured(command: str, copies: int) -> dict[str, float]:
    agreement = corpus_file("versions", "bonterms-cloud.md").read_text(encoding="utf-8")
    text = "\n\n".join(of_kind(agreement, kind) for kind in KINDS[:copies])
    work = duties if command == "duties" else clashes
    terms = corpus_file("versions", "basecamp-terms-2023.md").read_text(encoding="utf-8")
    work(f"{terms}\n\n{NOT_PLAINLY_ENGLISH}")
    start = time.process_time()
    work(text)
    seconds = time.process_time() - start
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    start = time.process_time()
    for form in logic_forms(
        [each.text for each in read_text(text).sentences] if copies == 1 else []
    ):
        structured(form)
    return {
        "words": len(text.split()),
        "seconds": seconds,
        "parsing": time.process_time() - start,
        "megabytes": peak / (2**20 if sys.platform == "darwin" else 2**10),
    }


def of_kind(agreement: str, kind: str) -> str:
    """So that few sentences of one copy are those of another."""
    for noun in ("Service", "Agreement", "Order", "Data", "Information", "Claim", "Term"):
        agreement = agreement.replace(f" {noun}", f" {kind} {noun}")
    return agreement


if __name__ == "__main__":
    main()
