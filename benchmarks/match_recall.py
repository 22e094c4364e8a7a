"""How much `match` finds of what proving every pair finds.

The list is both sentences of pairs drawn at random from one split. A sentence counts if its best
match scores 3 or more, and is found if `match --top 1` gives it a match with that score.
"""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain

import click

from semsim_prolog.corpora import load_pairs
from semsim_prolog.errors import SemsimError
from semsim_prolog.methods.protocol import Settings
from semsim_prolog.methods.registry import DEFAULT_METHOD, METHODS
from semsim_prolog.tasks.match.matching import Hit, Search, find_matches, is_clash, read_all
from semsim_prolog.tasks.workers.executors import open_executor

GOOD_SCORE = 3
TARGET = 0.95


def draw_sentences(corpus: str, split: str, count: int) -> list[str]:
    pairs = load_pairs(corpus, split)
    random.Random(0).shuffle(pairs)
    return list(dict.fromkeys(chain.from_iterable((pair.a, pair.b) for pair in pairs)))[:count]


def outcomes(every: Sequence[Hit], found: Sequence[Hit]) -> Iterator[tuple[str, bool]]:
    """What one sentence has among all pairs, and whether the index's candidates gave it too."""
    best = every[0].result.score if every else None
    if best is not None and best >= GOOD_SCORE:
        yield (
            f"Best matches scoring {GOOD_SCORE} or more",
            bool(found) and (found[0].result.score == best),
        )
    listed = {hit.position for hit in found}
    for hit in every:
        if is_clash(hit.result):
            yield "Contradictions and role swaps", hit.position in listed


@click.command(help=__doc__)
@click.option("--method", type=click.Choice(list(METHODS)), default=DEFAULT_METHOD)
@click.option("--corpus", type=click.Choice(["stsb", "sick", "sts3k"]), default="stsb")
@click.option("--split", type=click.Choice(["dev", "train"]), default="dev")
@click.option("--sentences", "count", type=click.IntRange(min=2), default=500)
@click.option("--jobs", type=click.IntRange(min=1))
def main(method: str, corpus: str, split: str, count: int, jobs: int | None) -> None:
    settings, indexed = Settings(method), Search.of(top=1, conflicts=True)
    try:
        texts = draw_sentences(corpus, split, count)
        with open_executor(jobs, pairs=len(texts) ** 2) as executor:
            readings = read_all(texts, settings, executor)
            every, found = (
                list(find_matches(texts, None, readings, search, settings, executor))
                for search in (Search.of(1, len(texts), conflicts=True), indexed)
            )
    except SemsimError as error:
        raise click.ClickException(str(error)) from error
    tally = Counter(chain.from_iterable(map(outcomes, every, found)))

    click.echo(
        f"Method {method}, {len(texts)} sentences of {corpus} {split}, "
        f"{indexed.candidates} candidates each. The target for best matches is {TARGET:.0%}."
    )
    for what in sorted({what for what, _ in tally}):
        hits, total = tally[what, True], tally[what, True] + tally[what, False]
        click.echo(f"{what}: found {hits} of {total} ({hits / total:.1%})")


if __name__ == "__main__":
    main()
