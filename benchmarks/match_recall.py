"""How much `match` finds of what proving every pair finds, and at what cost.

The list is both sentences of pairs drawn at random from one split. A match counts if it scores 3
or more and is among a sentence's best three, or is its best.
"""

import random
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain

import click

import semsim_prolog
from semsim_prolog import Hit, SemsimError
from semsim_prolog.corpora import load_pairs
from semsim_prolog.methods.registry import DEFAULT_METHOD, METHODS
from semsim_prolog.tasks.match.search import is_clash

GOOD_SCORE = 3
TARGET = 0.95


def draw_sentences(corpus: str, split: str, count: int) -> list[str]:
    pairs = load_pairs(corpus, split)
    random.Random(0).shuffle(pairs)
    return list(dict.fromkeys(chain.from_iterable((pair.a, pair.b) for pair in pairs)))[:count]


def outcomes(every: Sequence[Hit], found: Sequence[Hit]) -> Iterator[tuple[str, bool]]:
    """What one sentence has among all pairs, and whether the index's candidates gave it too."""
    listed = {hit.id for hit in found}
    for hit in every:
        if (hit.result.score or 0) < GOOD_SCORE:
            continue
        if hit.rank == 1:
            yield "Best matches", hit.id in listed
        if hit.rank <= 3:
            yield "Matches among the best three", hit.id in listed
        if is_clash(hit.result):
            yield "Contradictions and role swaps", hit.id in listed


@click.command(help=__doc__)
@click.option("--method", type=click.Choice(list(METHODS)), default=DEFAULT_METHOD)
@click.option("--corpus", type=click.Choice(["stsb", "sick", "sts3k"]), default="stsb")
@click.option("--split", type=click.Choice(["dev", "train"]), default="dev")
@click.option("--sentences", "count", type=click.IntRange(min=2), default=500)
@click.option(
    "--nearest",
    type=click.IntRange(min=3),
    help="For a long list: prove this many for each sentence, in place of every pair.",
)
@click.option("--jobs", type=click.IntRange(min=1), default=1)
def main(method: str, corpus: str, split: str, count: int, nearest: int | None, jobs: int) -> None:
    try:
        texts = draw_sentences(corpus, split, count)
        every = semsim_prolog.match(texts, method=method, candidates=nearest or count, jobs=jobs)
        start = time.process_time()
        found = semsim_prolog.match(texts, method=method)
        seconds = time.process_time() - start
    except SemsimError as error:
        raise click.ClickException(str(error)) from error
    tally = Counter(chain.from_iterable(map(outcomes, every, found)))

    click.echo(
        f"Method {method}, {len(texts)} sentences of {corpus} {split}, {seconds:.1f} s of "
        f"processor time. The target is {TARGET:.0%}."
    )
    for what in sorted({what for what, _ in tally}):
        hits, total = tally[what, True], tally[what, True] + tally[what, False]
        click.echo(f"{what}: found {hits} of {total} ({hits / total:.1%})")


if __name__ == "__main__":
    main()
