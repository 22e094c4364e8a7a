"""The page of `duties`: the register beside the document, each duty linked to its clause."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby

from semsim_prolog.documents import Block, Sentence
from semsim_prolog.report.duties_text import CHOICE, TERM_LABELS, Listing, tally
from semsim_prolog.report.html.templating import render
from semsim_prolog.report.places import unread_notes
from semsim_prolog.tasks.duties.findings import FORCE_WORDS


def duties_page(listings: Sequence[Listing]) -> str:
    cited = dict.fromkeys(entry.sentence for each in listings for entry in each.entries)
    return render(
        "duties.html",
        listings=listings,
        anchors={sentence: f"clause-{number}" for number, sentence in enumerate(cited, 1)},
        choice=CHOICE,
        force_words=FORCE_WORDS,
        term_labels=TERM_LABELS,
        **{each.__name__: each for each in (paragraphs, tally, unread_notes)},
    )


def paragraphs(listing: Listing) -> list[tuple[Block, list[Sentence]]]:
    sentences = listing.register.document.sentences
    return [(block, [*own]) for block, own in groupby(sentences, lambda each: each.block)]
