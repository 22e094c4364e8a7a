"""How a claim's time grows with the rows of its source, and the memory that many rows take.

The tables are generated. Each claim is about other rows or amounts, so that no cache answers it.
Times are medians of processor time, with the table loaded and one claim of each kind already made.
"""

import csv
import json
import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from itertools import product
from operator import itemgetter
from pathlib import Path
from statistics import median
from typing import Any

import click
from openpyxl import Workbook
from run import judged, print_table

from semsim_prolog.documents import read_text
from semsim_prolog.methods.protocol import Settings
from semsim_prolog.tasks.check.checking import checker_for

FEW, MANY, MOST = 1_000, 10_000, 100_000
MOST_GROWTH, MOST_MEGABYTES = 3, 2048
AMOUNTS = ("price", "weight", "width", "height", "depth", "stock")
COLOURS = ("red", "green", "blue", "black", "white", "yellow")
SYLLABLES = [a + b for a, b in product("bdfgklmnprstvz", "aeiou")]
UNFINISHED = "One that no proof settles"

Row = dict[str, Any]


@click.command(help=__doc__)
def main() -> None:
    # A child's peak would count the memory of a parent that had loaded the models.
    with tempfile.TemporaryDirectory() as folder:
        peaks = [memory_row(Path(folder), suffix) for suffix in ("csv", "json", "xlsx")]
    few, many = claim_times(FEW), claim_times(MANY)
    rows = []
    for kind in few:
        growth = many[kind] / few[kind]
        verdict = judged(f"{growth:.1f} times, at most {MOST_GROWTH}", growth <= MOST_GROWTH)
        rows.append([kind, f"{1000 * few[kind]:.0f}", f"{1000 * many[kind]:.0f}", verdict])
    heads = ["Claim", f"{FEW:,} rows", f"{MANY:,} rows", "Target"]
    print_table("A claim against records, in CPU milliseconds", heads, rows)
    heads = ["Format", "CPU seconds", f"Peak MB, at most {MOST_MEGABYTES:,}"]
    print_table(f"The check command, with {MOST:,} rows and a claim of each kind", heads, peaks)


def table(size: int) -> list[Row]:
    rng = random.Random(0)
    names = rng.sample(["".join(each).title() for each in product(SYLLABLES, repeat=3)], size)
    columns = (rng.sample(range(1, 10 * size), size) for _ in AMOUNTS)
    return [
        {"name": name, "colour": rng.choice(COLOURS), **dict(zip(AMOUNTS, amounts, strict=True))}
        for name, *amounts in zip(names, *columns, strict=True)
    ]


def claims(rows: list[Row]) -> Iterator[dict[str, str]]:
    """Rounds of claims, by their kind. The last of each round says more than the table does."""
    for at, (amount, colour) in enumerate(zip(AMOUNTS, COLOURS, strict=True)):
        row = rows[at * len(rows) // len(AMOUNTS)]
        top = max(rows, key=itemgetter(amount))
        count = sum(each["colour"] == colour for each in rows)
        above = sum(each[amount] > row[amount] for each in rows)
        yield {
            "A value": f"The {amount} of {row['name']} is {row[amount]}.",
            "A superlative": f"{top['name']} has the highest {amount}.",
            "A count": f"{count} products are {colour}.",
            "A count by a bound": f"{above} products have a {amount} of more than {row[amount]}.",
            "A sum": f"The total {amount} is {sum(each[amount] for each in rows)}.",
            UNFINISHED: f"{row['name']} looks {row['colour']} to most buyers.",
        }


def claim_times(size: int) -> dict[str, float]:
    rows = table(size)
    checker = checker_for(Settings())
    sources = checker.index([read_text(json.dumps({"products": rows}), "products.json")])

    def seconds(kind: str, claim: str) -> float:
        start = time.process_time()
        [found] = checker.check(read_text(claim), sources).claims
        spent = time.process_time() - start
        confirm(kind, claim, found.verdict, found.basis)
        return spent

    warm, *rounds = ({kind: seconds(kind, each[kind]) for kind in each} for each in claims(rows))
    return {kind: median(each[kind] for each in rounds) for kind in warm}


def memory_row(folder: Path, suffix: str) -> list[str]:
    rows = table(MOST)
    source, text = folder / f"products.{suffix}", folder / "text.txt"
    save(rows, source)
    made = next(claims(rows))
    text.write_text("\n\n".join(made.values()))
    program = shutil.which("semsim-prolog", path=Path(sys.executable).parent) or "semsim-prolog"
    command = [program, "check", str(text), "--against", str(source), "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert process.stdout
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise click.ClickException(f"check failed on {source.name}.")
    for (kind, claim), found in zip(made.items(), json.loads(output)["claims"], strict=True):
        confirm(kind, claim, found["verdict"], found["basis"])
    peak = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    seconds = usage.ru_utime + usage.ru_stime
    return [suffix.upper(), f"{seconds:.0f}", judged(f"{peak:.0f}", peak <= MOST_MEGABYTES)]


def save(rows: list[Row], path: Path) -> None:
    lines = [[*rows[0]], *([*row.values()] for row in rows)]
    if path.suffix == ".json":
        path.write_text(json.dumps({"products": rows}, indent=2))
    elif path.suffix == ".csv":
        with path.open("w", newline="") as stream:
            csv.writer(stream).writerows([["Products"], *lines])
    else:
        book = Workbook(write_only=True)
        sheet = book.create_sheet("Products")
        for line in lines:
            sheet.append(line)
        book.save(path)


def confirm(kind: str, claim: str, verdict: str, basis: str | None) -> None:
    """A proof that gave up would be quick, and its time would show nothing."""
    if ((verdict, basis) == ("supported", "proved")) == (kind == UNFINISHED):
        raise click.ClickException(f'"{claim}" came out {verdict}, with the basis {basis}.')


if __name__ == "__main__":
    main()
