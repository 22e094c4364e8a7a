"""How `score` and `match` grow with the workers and the rows. Run it on a quiet machine.

Each figure is one run of the real command, start-up included. The texts are STS-B's training pairs,
each with a word replaced at random, so that no sentence comes twice and no cache can help.
"""

import csv
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

import click

from semsim_prolog.corpora import load_pairs
from semsim_prolog.errors import SemsimError
from semsim_prolog.methods.registry import DEFAULT_METHOD, METHODS

# The command's last act is to print its own processor time, without that of its workers.
PROGRAM = """
import atexit, time
atexit.register(lambda: print(time.process_time()))
from semsim_prolog.cli.main import main
main()
"""


class Run(NamedTuple):
    """`megabytes` is the peak of the command's largest process."""

    rows: int
    seconds: float
    own_seconds: float
    megabytes: float
    output: Path


class Bench:
    """Runs the commands on generated files, `scale` times the sizes that are asked for."""

    def __init__(self, folder: Path, method: str, scale: float) -> None:
        self._folder = folder
        self._method = method
        self._scale = scale

    def run(self, command: str, size: int, jobs: int) -> Run:
        size = max(2, round(size * self._scale))
        source = self._folder / f"{command}-{size}.csv"
        output = self._folder / f"{command}-{size}-{jobs}.csv"
        _write_input(source, command, size)
        options = ["--method", self._method, "--jobs", str(jobs), "-o", str(output)]
        start = time.perf_counter()
        arguments = [sys.executable, "-c", PROGRAM, command, str(source), *options]
        process = subprocess.Popen(arguments, stdout=subprocess.PIPE)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            raise click.ClickException(f"`{command}` failed on {size:,} rows.")
        megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
        click.echo(
            f"  {command} {size:>7,} rows, --jobs {jobs}: {seconds:7.1f} s, "
            f"{size / seconds:5.0f} rows a second, {megabytes:5.0f} MB"
        )
        own_seconds = float(process.communicate()[0])
        return Run(size, seconds, own_seconds, megabytes, output)


def distinct_pairs() -> Iterator[tuple[str, str]]:
    """An endless stream, the same in every run."""
    pairs = [(pair.a, pair.b) for pair in load_pairs("stsb", "train")]
    words = sorted({word for pair in pairs for text in pair for word in _plain_words(text)})
    generator = random.Random(0)
    seen: set[int] = set()
    while True:
        a, b = generator.choice(pairs)
        if shared := sorted(_plain_words(a) & _plain_words(b)):
            old, new = generator.choice(shared), generator.choice(words)
            a, b = (" ".join(new if word == old else word for word in t.split()) for t in (a, b))
            if a != b and seen.isdisjoint(hashes := (hash(a), hash(b))):
                seen.update(hashes)
                yield a, b


def _plain_words(text: str) -> set[str]:
    return {word for word in text.split() if len(word) > 3 and word.isalpha()}


def _write_input(path: Path, command: str, size: int) -> None:
    with path.open("w", encoding="utf-8", newline="") as stream:
        writer = csv.writer(stream)
        if command == "score":
            writer.writerows(chain([("a", "b")], islice(distinct_pairs(), size)))
        else:
            sentences = islice(chain.from_iterable(distinct_pairs()), size)
            writer.writerows([text] for text in chain(["sentence"], sentences))


def _report(what: str, value: float, target: str, is_met: bool) -> None:
    click.echo(f"{what}: {value:.2f} (target: {target}, {'met' if is_met else 'MISSED'})")


def workers(bench: Bench) -> None:
    one, two = (bench.run("score", 20_000, jobs) for jobs in (1, 2))
    speed_up = one.seconds / two.seconds
    _report("Two workers, times the speed of one", speed_up, "at least 1.6", speed_up >= 1.6)
    is_same = one.output.read_bytes() == two.output.read_bytes()
    click.echo(f"The two outputs are {'the same bytes' if is_same else 'DIFFERENT'}.")
    click.echo(
        f"The process that feeds the workers could serve {two.rows / two.own_seconds:,.0f} "
        "rows a second."
    )


def rows(bench: Bench) -> None:
    few, many = (bench.run("score", size, 1) for size in (10_000, 100_000))
    longer, larger = many.seconds / few.seconds, many.megabytes / few.megabytes
    _report("Ten times the rows, times the time", longer, "at most 11", longer <= 11)
    _report("Ten times the rows, times the memory", larger, "at most 1.25", larger <= 1.25)
    _report("A worker's memory in GB", many.megabytes / 1024, "under 1", many.megabytes < 1024)


def match(bench: Bench) -> None:
    few, many = (bench.run("match", size, 1) for size in (2_000, 20_000))
    longer = many.seconds / few.seconds
    _report("Ten times the sentences to match, times the time", longer, "at most 13", longer <= 13)


PARTS: dict[str, Callable[[Bench], None]] = {"workers": workers, "rows": rows, "match": match}


@click.command(help=__doc__)
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
@click.option("--method", type=click.Choice(list(METHODS)), default=DEFAULT_METHOD)
@click.option(
    "--scale",
    type=click.FloatRange(min=0, min_open=True),
    default=1.0,
    help="Multiply every size by this. The targets are for 1.",
)
def main(parts: tuple[str, ...], method: str, scale: float) -> None:
    click.echo(f"Method {method}, scale {scale:g}")
    with tempfile.TemporaryDirectory() as folder:
        try:
            for part in parts or PARTS:
                PARTS[part](Bench(Path(folder), method, scale))
        except SemsimError as error:
            raise click.ClickException(str(error)) from error


if __name__ == "__main__":
    main()
