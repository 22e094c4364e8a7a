"""How long `Index.search` takes as the index grows, in warm comparisons of the same run.

The texts are STS-B's training sentences, with a word replaced at random to make enough of them.
The queries are sentences of its development split. Times are processor times.
"""

import random
import tempfile
import time
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path

import click

import semsim_prolog
from semsim_prolog import Index
from semsim_prolog.corpora import load_pairs

QUERIES = 200


def varied_sentences() -> Iterator[str]:
    sentences = [text.split() for pair in load_pairs("stsb", "train") for text in (pair.a, pair.b)]
    vocabulary = [word for sentence in sentences for word in sentence if word.isalpha()]
    chance = random.Random(0)
    while True:
        words = [*chance.choice(sentences)]
        words[chance.randrange(len(words))] = chance.choice(vocabulary)
        yield " ".join(words)


def seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def report(index: Index) -> None:
    pairs = random.Random(len(index)).sample(load_pairs("stsb", "dev"), 2 * QUERIES)
    comparing = searching = 0.0
    for compared, asked in zip(pairs[::2], pairs[1::2], strict=True):
        comparing += seconds(lambda: semsim_prolog.compare(compared.a, compared.b))  # noqa: B023
        searching += seconds(lambda: index.search(asked.a))  # noqa: B023
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "index")
        saving, loading = seconds(lambda: index.save(file)), seconds(lambda: Index.load(file))
        megabytes = file.stat().st_size / 2**20
    click.echo(
        f"{len(index):,} texts: a search takes {searching / QUERIES * 1000:.0f} ms, or "
        f"{searching / comparing:.1f} comparisons. The file has {megabytes:.0f} MB, is saved in "
        f"{saving:.1f} s and loads in {loading:.1f} s."
    )


@click.command(help=__doc__)
@click.argument("sizes", nargs=-1, type=click.IntRange(min=1))
def main(sizes: tuple[int, ...]) -> None:
    index, sentences = Index(), varied_sentences()
    for size in sorted(sizes or (10_000, 100_000)):
        index.add(list(islice(sentences, size - len(index))))
        report(index)


if __name__ == "__main__":
    main()
