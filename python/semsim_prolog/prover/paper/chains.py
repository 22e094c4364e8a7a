"""Asking Prolog for the paper's lexical chains, which prolog/semsim/axioms/chains.pl finds."""

from collections.abc import Iterable, Iterator

from semsim_prolog.axioms.words import ConceptWord, wordnet_source
from semsim_prolog.logic import Compound, term
from semsim_prolog.prover.engine import BATCH_SIZE, ask
from semsim_prolog.runtime.chunks import chunked


def chains_among(words: Iterable[ConceptWord]) -> Iterator[Compound]:
    """A `chain(Kind, From, To, Links)` for each two of `words` that a chain joins."""
    wanted = set(words)
    for chunk in chunked(sorted(wanted), BATCH_SIZE):
        replies = ask("chains", [term("chains", wordnet_source([word]), *word) for word in chunk])
        for word, chains in zip(chunk, replies, strict=True):
            for target, links in chains:
                if (word.kind, target) in wanted:
                    yield term("chain", *word, target, links)
