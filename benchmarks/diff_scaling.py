"""How long `diff` takes beside parsing both versions, and how that grows with their length.

The documents are sentences of news in numbered sections, and one sentence in twenty has a planted
edit. Each case has a process of its own, whose models are loaded before the clock starts.
"""

import json
import random
import resource
import sys
import time

import click
from run import judged, output_of, print_table

from semsim_prolog import diff, logic_forms
from semsim_prolog.corpora import load_pairs
from semsim_prolog.documents import read_text
from semsim_prolog.evaluation.diff.edit_kinds import TUNED_ON
from semsim_prolog.evaluation.diff.planting import plant

WORDS = 20_000
CHANGED = 0.05
MOST_TIMES_PARSING, MOST_GROWTH, MOST_MEGABYTES = 2, 12, 2048
SENTENCES_IN_A_SECTION = 8


@click.command(help=__doc__)
@click.option("--case", hidden=True)
def main(case: str | None) -> None:
    if case:
        click.echo(json.dumps(measured(case)))
        return
    short, long, unrelated = (
        json.loads(output_of([sys.executable, __file__, "--case", name]))
        for name in ("short", "long", "unrelated")
    )

    def row(name: str, run: dict[str, float], times: float, what: str, most: int) -> list[str]:
        return [
            name,
            f"{run['changes']:,}",
            f"{run['seconds']:.1f}",
            judged(f"{times:.2f} times {what}, at most {most}", times <= most),
            judged(f"{run['megabytes']:.0f}", run["megabytes"] <= MOST_MEGABYTES),
        ]

    said = "said" if unrelated["unrelated"] else "NOT SAID"
    rows = [
        row(
            f"{WORDS:,} words",
            short,
            short["seconds"] / short["parsing"],
            "parsing",
            MOST_TIMES_PARSING,
        ),
        row(
            f"{10 * WORDS:,} words",
            long,
            long["seconds"] / short["seconds"],
            "the above",
            MOST_GROWTH,
        ),
        row(
            f"Unrelated, and {said} to be",
            unrelated,
            unrelated["seconds"] / unrelated["parsing"],
            "parsing",
            MOST_TIMES_PARSING,
        ),
    ]
    print_table("diff, in CPU seconds", ["", "Changes", "Seconds", "Target", "Peak MB"], rows)


def measured(case: str) -> dict[str, float]:
    news = sentences("msrp", "train", "test")
    old = document([*news, *sentences("stsb", "dev")], WORDS * (10 if case == "long" else 1))
    if case == "unrelated":
        new = document(sentences("sick", "train", "test"), WORDS)
    else:
        new, _ = plant(read_text(old), TUNED_ON, seed=0, share=CHANGED)
    diff("You must pay the usual fee.", "You must pay a late fee.")
    start = time.process_time()
    result = diff(old, new)
    seconds = time.process_time() - start
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    start = time.process_time()
    for text in (old, new) if case != "long" else ():
        logic_forms([sentence.text for sentence in read_text(text).sentences])
    return {
        "seconds": seconds,
        "parsing": time.process_time() - start,
        "megabytes": peak / (2**20 if sys.platform == "darwin" else 2**10),
        "changes": len(result.changes),
        "unrelated": result.unrelated,
    }


def sentences(corpus: str, *splits: str) -> list[str]:
    pairs = (pair for split in splits for pair in load_pairs(corpus, split))
    return [text for pair in pairs for text in pair[:2] if text.endswith(".")]


def document(available: list[str], words: int) -> str:
    available = list(dict.fromkeys(available))
    random.Random(0).shuffle(available)
    parts = []
    for number, sentence in enumerate(available):
        section, position = divmod(number, SENTENCES_IN_A_SECTION)
        parts.append(f" {sentence}" if position else f"\n\n## Part {section + 1}\n\n{sentence}")
        words -= len(sentence.split())
        if words <= 0:
            break
    return "".join(parts)


if __name__ == "__main__":
    main()
