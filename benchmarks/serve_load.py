"""`serve` under 32 clients, beside `score --jobs 2`, and its memory over many requests.

It starts its own server on 127.0.0.1, with two workers. Each client posts one pair at a time to
/v1/compare. Start-up is left out on both sides: the server is warmed with some pairs first, and
the time that `score` takes for just those pairs is taken off. The pairs are STS-B's training pairs.
"""

import csv
import json
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from typing import NamedTuple

import click
import psutil

from semsim_prolog.corpora import load_pairs

COMMAND = [sys.executable, "-c", "from semsim_prolog.cli.main import main; main()"]
CLIENTS = 32
WARMING_PAIRS = 1000
STAGES = 5

Pairs = Sequence[tuple[str, str]]


class Cost(NamedTuple):
    seconds: float
    processor_seconds: float


class Server(NamedTuple):
    port: int
    processes: list[psutil.Process]

    def load(self, pairs: Pairs) -> Cost:
        """The clients' processor time is not counted, though they share the machine."""
        start, before = time.perf_counter(), self._processor_seconds()
        with ThreadPoolExecutor(CLIENTS) as clients:
            shares = (pairs[first::CLIENTS] for first in range(CLIENTS))
            statuses = sum(clients.map(self._post_each, shares), Counter[int]())
        if statuses[200] != len(pairs):
            raise click.ClickException(f"Some requests failed: {dict(statuses)}")
        return Cost(time.perf_counter() - start, self._processor_seconds() - before)

    def megabytes(self) -> str:
        return " + ".join(f"{each.memory_info().rss / 2**20:.0f}" for each in self.processes)

    def _processor_seconds(self) -> float:
        return float(sum(sum(each.cpu_times()[:2]) for each in self.processes))

    def _post_each(self, pairs: Pairs) -> Counter[int]:
        statuses: Counter[int] = Counter()
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=120)) as connection:
            for a, b in pairs:
                connection.request("POST", "/v1/compare", json.dumps({"a": a, "b": b}).encode())
                response = connection.getresponse()
                response.read()
                statuses[response.status] += 1
        return statuses


@contextmanager
def serving() -> Iterator[Server]:
    command = [*COMMAND, "serve", "--port", "0", "--jobs", "2"]
    environment = os.environ | {"SEMSIM_TOKEN": ""}
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, env=environment) as process:
        try:
            said = ""
            for line in process.stderr or ():
                said += line
                if line.startswith("Ready"):
                    break
            else:
                raise click.ClickException(said)
            listening = psutil.Process(process.pid)
            yield Server(int(re.findall(r":(\d+)/", said)[0]), [listening, *listening.children()])
        finally:
            process.terminate()


def scoring(pairs: Pairs) -> Cost:
    with tempfile.TemporaryDirectory() as folder:
        table = Path(folder, "pairs.csv")
        with table.open("w", encoding="utf-8", newline="") as stream:
            csv.writer(stream).writerows([("a", "b"), *pairs])
        start, before = time.perf_counter(), sum(os.times()[2:4])
        options = ["--jobs", "2", "-o", str(table.with_suffix(".jsonl"))]
        subprocess.run([*COMMAND, "score", str(table), *options], check=True)
        return Cost(time.perf_counter() - start, sum(os.times()[2:4]) - before)


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@click.option("--pairs", "count", type=click.IntRange(100, 4700), default=4000)
def speed(count: int) -> None:
    """Pairs a second, as a share of score's. The target is 70%."""
    pairs = [(pair.a, pair.b) for pair in load_pairs("stsb", "train")]
    random.Random(0).shuffle(pairs)
    warming, measured = pairs[:WARMING_PAIRS], pairs[WARMING_PAIRS : WARMING_PAIRS + count]
    start_up, whole = scoring(warming), scoring([*warming, *measured])
    with serving() as server:
        server.load(warming)
        served = server.load(measured)
    for clock, ours, first, both in zip(Cost._fields, served, start_up, whole, strict=True):
        click.echo(
            f"In {clock.replace('_', ' ')}: serve {count / ours:.0f} pairs a second, "
            f"score {count / (both - first):.0f}, a share of {(both - first) / ours:.0%}."
        )


@main.command()
@click.option("--requests", "count", type=click.IntRange(STAGES, 1_000_000), default=50_000)
@click.option("--new-words", is_flag=True, help="Give each pair a name that was never seen before.")
def memory(count: int, new_words: bool) -> None:
    """Resident megabytes. The pairs are short, with one of 512 names."""
    chance, letters = random.Random(0), "abdeiklmnorstu" if new_words else "ak"
    with serving() as server:
        for stage in range(1, STAGES + 1):
            names = ("".join(chance.choices(letters, k=9)) for _ in range(count // STAGES))
            server.load([(f"{name.title()} sleeps.", f"{name.title()} rests.") for name in names])
            click.echo(f"After {count * stage // STAGES:,}: {server.megabytes()} MB")


if __name__ == "__main__":
    main()
