"""Splitting a text into words, and giving each its tag, its head and its label."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple

import numpy as np

from semsim_prolog.documents.splitting import sentences_of
from semsim_prolog.documents.traced import Traced
from semsim_prolog.parsing.context_encoder import ContextEncoder
from semsim_prolog.parsing.embeddings import embedded
from semsim_prolog.parsing.spacy_internals import final_states
from semsim_prolog.parsing.spacy_pipeline import Spaced, component, document, pipeline
from semsim_prolog.parsing.thinc_internals import encoder_weights, tagger_weights
from semsim_prolog.parsing.tree import Words
from semsim_prolog.runtime.chunks import chunked_by_size
from semsim_prolog.runtime.locks import Lock

_MOST_REMEMBERED_WORDS = 300_000
_CAPITALS = re.compile(r"\b[A-Z][A-Z']+\b\.?")
_WORD_AND_MARK = re.compile("[A-Za-z][a-z]+[.,?!:]")
# The parser keeps 4 KB for each word of a batch, and reads it at every move.
_WORDS_PER_BATCH = 1000
# The encoder's arrays for this many words stay in the processor's cache.
_WORDS_ENCODED_AT_ONCE = 500
_BEFORE_A_SENTENCE = frozenset(".!?:;\"')-")
_LOCK = Lock()


class Parse(NamedTuple):
    """One entry for each word. `tag_scores` has a row of logits for each, in `tag_names` order."""

    tags: list[str]
    deps: list[str]
    heads: list[int]
    tag_scores: Any


class Request(NamedTuple):
    """Words to parse. The parser sees `stand_ins[i]` in place of word `i`."""

    words: Words
    stand_ins: Mapping[int, str]


@cache
def tag_names() -> tuple[str, ...]:
    tagger: Any = pipeline().get_pipe("tagger")
    return tuple(tagger.labels)


def split_words(text: str) -> list[tuple[int, int]]:
    """Where each token starts and ends."""
    extents, at = [], 0
    for chunk in text.split(" "):
        for start, end in _split_chunk(chunk) if chunk else ():
            extents.append((at + start, at + end))
        at += len(chunk) + 1
    return extents


@lru_cache(maxsize=2**15)
def _split_chunk(chunk: str) -> tuple[tuple[int, int], ...]:
    """The tokens of what stands between two spaces, which none of spaCy's rules looks past."""
    tokenizer: Any = pipeline().tokenizer

    def as_listed(capitals: re.Match[str]) -> str:
        """The tokeniser knows "don't" and "Mr.", but neither "DON'T" nor "MR."."""
        word = capitals.group()
        stem = word.rstrip(".")
        for spelling in (word, word.capitalize(), stem.capitalize()):
            if spelling in tokenizer.rules:
                return spelling + word[len(spelling) :]
        return word

    spelt = _CAPITALS.sub(as_listed, chunk)
    if spelt.isascii() and (spelt.isalpha() or spelt.isdigit()) and spelt not in tokenizer.rules:
        return ((0, len(chunk)),)
    if _WORD_AND_MARK.fullmatch(spelt) and not {spelt, spelt[:-1]} & tokenizer.rules.keys():
        return (0, len(chunk) - 1), (len(chunk) - 1, len(chunk))
    with _LOCK:
        return tuple((token.idx, token.idx + len(token)) for token in tokenizer(spelt))


def parse(requests: Sequence[Request]) -> list[Parse]:
    if len(pipeline().vocab) > _MOST_REMEMBERED_WORDS:
        pipeline.cache_clear()  # spaCy never forgets a word, and a table of IDs has millions.
    # A batch takes as many rounds of moves as its longest text needs, so like goes with like.
    sizes = [len(request.words) for request in requests]
    order = sorted(range(len(requests)), key=sizes.__getitem__)
    parses: dict[int, Parse] = {}
    for batch in chunked_by_size(order, sizes.__getitem__, _WORDS_PER_BATCH):
        parses.update(zip(batch, _parse_batch([requests[at] for at in batch]), strict=True))
    return [parses[at] for at in range(len(requests))]


def _parse_batch(requests: Sequence[Request]) -> list[Parse]:
    encoder, tagger, parser = (component(name) for name in ("tok2vec", "tagger", "parser"))
    texts = [
        [(stand_ins.get(word.position, word.text), word.space_after) for word in words]
        for words, stand_ins in requests
    ]
    with _LOCK:
        docs = [_blank(text) for text in texts]
        encoder.set_annotations(docs, _encoded(texts))
        parser.set_annotations(docs, final_states(parser, docs))
    weights, biases = tagger_weights(tagger.model)
    return [_parse_of(doc, doc.tensor @ weights + biases) for doc in docs]


def _parse_of(doc: Any, tag_scores: Any) -> Parse:
    names, arcs = tag_names(), doc.to_array(["DEP", "HEAD"])
    return Parse(
        [names[best] for best in tag_scores.argmax(axis=1).tolist()],
        [*map(_label, arcs[:, 0].tolist())],
        [at + step for at, step in enumerate(arcs[:, 1].astype(np.int64).tolist())],
        tag_scores,
    )


@cache
def _label(key: int) -> str:
    return str(pipeline().vocab.strings[key])


def _encoded(texts: Sequence[Spaced]) -> list[Any]:
    """What the `tok2vec` component gives."""
    batches = chunked_by_size(embedded(texts), len, _WORDS_ENCODED_AT_ONCE)
    return [states for batch in batches for states in _context_encoder().encode(batch)]


@cache
def _context_encoder() -> ContextEncoder:
    return ContextEncoder(encoder_weights(component("tok2vec").model))


def _blank(words: Spaced) -> Any:
    """The parser reads only the encoder's states, and a new word costs spaCy 30 microseconds."""
    blank = document([("-", True)] * len(words))
    return blank.from_array("SENT_START", _sentence_starts(words))


def _sentence_starts(words: Spaced) -> Any:
    """Left alone, the parser starts new sentences in the middle of headlines and lists."""
    yes, maybe, no = 1, 0, -1
    starts = [yes, *(maybe if text[-1] in _BEFORE_A_SENTENCE else no for text, _ in words[:-1])]
    for at in range(2, len(words)):
        if words[at - 1] == (".", True) and _is_abbreviation(words[at - 2 : at + 3]):
            starts[at] = no
    return np.array(starts).astype(np.uint64)


def _is_abbreviation(words: Spaced) -> bool:
    """Whether the stop after the first word, as in "Supt. Lind", leaves the sentence open."""
    first, is_spaced = words[0]
    if is_spaced or not first.isalpha() or words[2][0].islower():
        return False
    text = "".join(word + " " * space_after for word, space_after in words)
    return len(sentences_of(Traced.at(text, 0))[0]) > len(first) + 1
