"""`python -m tests.soundness --pairs 100000 --from trees`, in the project's folder."""

import sys
from collections import Counter

import click

from .generation import TOPICS
from .trees import text_of
from .trial import SOURCES, run_trial


@click.command()
@click.option("--pairs", type=click.IntRange(1), default=2000, show_default=True)
@click.option("--from", "source", type=click.Choice(list(SOURCES)), default="trees")
@click.option("--topic", type=click.Choice(list(TOPICS)), help="Only this one, not each in turn.")
@click.option("--seed", default=0, show_default=True)
@click.option("--first", default=0, help="The number of the first pair, to repeat or share a run.")
@click.option("--show", default=20, show_default=True, help="How many to print, shortest first.")
@click.option(
    "--same-subject", is_flag=True, help='Let "a dog" be the same dog in a contradiction.'
)
def main(pairs, source, topic, seed, first, show, same_subject):
    """Look for small worlds that refute the verdicts. The exit status is 1 if there are any."""
    numbers = range(first, first + pairs)
    outcome = run_trial(numbers, source, seed, topic=topic, same_subject=same_subject)
    found = sorted(
        outcome.counter_examples, key=lambda each: len(text_of(each.a) + text_of(each.b))
    )
    for counter_example in found[:show]:
        click.echo(f"{counter_example}\n")
    for claim, count in sorted(outcome.unrefuted.items()):
        click.echo(f"{claim}: {outcome.proved[claim]:,} proved of {count:,} that no world refutes")
    for name, count in Counter(each.topic for each in found).most_common():
        click.echo(f"{name}: {count:,} refuted")
    click.echo(f"{len(found):,} counter-examples in {pairs:,} pairs from {source}")
    sys.exit(bool(found))


main()
