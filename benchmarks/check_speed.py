"""The speed and memory of `check`, in processor time on one warm core.

The texts are summaries from RAGTruth's dev split. Each is cut to 100 words, and its source is
filled up with the other articles.
"""

import resource
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, count, product
from statistics import median

import click

from semsim_prolog.axioms.inference_model import inference_model
from semsim_prolog.documents import read_text
from semsim_prolog.errors import SemsimError
from semsim_prolog.evaluation.check.sets import labelled_texts
from semsim_prolog.methods.protocol import Settings
from semsim_prolog.tasks.check.cases import Case, check_case
from semsim_prolog.tasks.context_facts import form_of, structured_form_of
from semsim_prolog.tasks.train.figure_table import Cell, FigureTable

TEXT_WORDS, SOURCE_WORDS, LARGE_WORDS = 100, 1000, 200_000


@click.command(help=__doc__)
@click.option("--texts", "wanted", type=click.IntRange(min=1), default=12, show_default=True)
def main(wanted: int) -> None:
    try:
        labelled = labelled_texts("ragtruth", "dev")
        model = inference_model()
    except SemsimError as error:
        raise click.ClickException(str(error)) from error
    summaries = {
        each.sources[0]: each.text
        for each in labelled
        if each.question is None and len(each.text.split()) >= TEXT_WORDS
    }
    *cases, (last_article, last_summary) = summaries.items()
    seconds(check, last_summary, last_article)
    fifths, growths = [], []
    for article, summary in cases[:wanted]:
        text = cut([summary], TEXT_WORDS)
        others = [other for other in summaries if other != article]
        source, tenfold = (cut([article, *others], n * SOURCE_WORDS) for n in (1, 10))
        pairs = list(product(sentences(source), sentences(text)))
        # The peer's share is spread evenly over the sentences of both.
        fifth = [pairs[at * len(pairs) // (len(pairs) // 5)] for at in range(len(pairs) // 5)]
        own = seconds(check, text, source)
        fifths.append(own / seconds(model.judge, fifth))
        growths.append(seconds(check, text, tenfold) / own)
    large = seconds(check, last_summary, cut(numbered(list(summaries)), LARGE_WORDS))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**10
    rows: list[list[Cell]] = [
        ["Time, over the model's for a fifth of the pairs", median(fifths), "at most 1"],
        ["Time with ten times the source", median(growths), "at most 12"],
        [f"Seconds with {LARGE_WORDS:,} words", large, None],
        [f"Peak MB with {LARGE_WORDS:,} words", peak, "at most 2,048"],
    ]
    title = f"check: {TEXT_WORDS} words against {SOURCE_WORDS:,}, medians of {len(fifths)}"
    click.echo(FigureTable("check", title, ("", "Measured", "Target"), rows).to_markdown())


def check(text: str, source: str) -> None:
    form_of.cache_clear()
    structured_form_of.cache_clear()
    check_case(Settings(), Case(text, (("source", source),)))


def seconds(work: Callable[..., object], *arguments: object) -> float:
    start = time.process_time()
    work(*arguments)
    return time.process_time() - start


def sentences(text: str) -> list[str]:
    return [sentence.text for sentence in read_text(text).sentences]


def cut(texts: Iterable[str], words: int) -> str:
    """The first sentences that have that many words between them."""
    kept, total = [], 0
    for sentence in chain.from_iterable(map(sentences, texts)):
        if total >= words:
            break
        kept.append(sentence)
        total += len(sentence.split())
    return " ".join(kept)


def numbered(articles: Sequence[str]) -> Iterator[str]:
    """The articles over and over, each time with a difference."""
    for number in count(1):
        yield from (article.replace(" said", f" said on day {number}") for article in articles)


if __name__ == "__main__":
    main()
