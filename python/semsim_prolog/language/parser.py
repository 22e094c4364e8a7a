"""spaCy's tokeniser, tagger and dependency parser. Its other components are never loaded.

They would more than double the time, and WordNet gives lemmas and entity types instead.
"""

from __future__ import annotations

import re
import threading
from collections.abc import Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

from semsim_prolog.errors import SetupError
from semsim_prolog.language.tree import Words
from semsim_prolog.runtime.pipeline import pipeline_path

if TYPE_CHECKING:
    from spacy.language import Language

# The table of 700,000 strings takes a quarter of the loading time, and the models use only hashes.
_UNUSED = ("ner", "senter", "attribute_ruler", "lemmatizer", "strings")
_MOST_REMEMBERED_WORDS = 300_000
_CAPITALS = re.compile(r"\b[A-Z][A-Z']+\b\.?")
_WORDS_PER_BATCH = 1500
_BEFORE_A_SENTENCE = frozenset(".!?:;\"')-")
# The tokeniser gives these norms in training, and a document made from words lacks them.
_NORMS = {
    "n't": "not", "'re": "are", "'ve": "have", "'ll": "will", "'m": "am", "ca": "can", "wo": "will",
    "Ca": "can", "Wo": "will", "sha": "shall",
}  # fmt: skip
_LOCK = threading.Lock()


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
def pipeline() -> Language:
    path = pipeline_path()
    import spacy

    try:
        nlp = spacy.load(path, exclude=_UNUSED)
    except (OSError, ValueError, KeyError, EOFError) as error:
        raise SetupError(
            f"The spaCy pipeline in {path} cannot be loaded ({error}). Run `semsim-prolog setup`."
        ) from error
    for labels in nlp.pipe_labels.values():
        for label in labels:
            nlp.vocab.strings.add(label)
    return nlp


@cache
def tag_names() -> tuple[str, ...]:
    tagger: Any = pipeline().get_pipe("tagger")
    return tuple(tagger.labels)


def split_words(text: str) -> list[tuple[int, int]]:
    """Where each token starts and ends."""
    tokenizer: Any = pipeline().tokenizer

    def as_listed(capitals: re.Match[str]) -> str:
        """The tokeniser knows "don't" and "Mr.", but neither "DON'T" nor "MR."."""
        word = capitals.group()
        stem = word.rstrip(".")
        for spelling in (word, word.capitalize(), stem.capitalize()):
            if spelling in tokenizer.rules:
                return spelling + word[len(spelling) :]
        return word

    with _LOCK:
        doc = tokenizer(_CAPITALS.sub(as_listed, text))
    return [(token.idx, token.idx + len(token)) for token in doc if text[token.idx] != " "]


def parse(requests: Sequence[Request]) -> list[Parse]:
    if len(pipeline().vocab) > _MOST_REMEMBERED_WORDS:
        pipeline.cache_clear()  # spaCy never forgets a word, and a table of IDs has millions.
    parses: list[Parse] = []
    batch: list[Request] = []
    size = 0
    for request in requests:
        batch.append(request)
        size += len(request.words)
        if size >= _WORDS_PER_BATCH:
            parses += _parse_batch(batch)
            batch, size = [], 0
    return parses + _parse_batch(batch) if batch else parses


def _parse_batch(requests: Sequence[Request]) -> list[Parse]:
    encoder, tagger, parser = (_component(name) for name in ("tok2vec", "tagger", "parser"))
    with _LOCK:
        docs = [_document(request) for request in requests]
        encoder.set_annotations(docs, encoder.predict(docs))
        tag_scores = tagger.model.predict(docs)
        parser.set_annotations(docs, parser.predict(docs))
    names = tag_names()
    return [
        Parse(
            [names[best] for best in scores.argmax(axis=1).tolist()],
            [token.dep_ for token in doc],
            [token.head.i for token in doc],
            scores,
        )
        for doc, scores in zip(docs, tag_scores, strict=True)
    ]


def _component(name: str) -> Any:
    return pipeline().get_pipe(name)


def _document(request: Request) -> Any:
    from spacy.tokens import Doc

    words, stand_ins = request
    texts = [stand_ins.get(word.position, word.text) for word in words]
    doc = Doc(pipeline().vocab, texts, [word.space_after for word in words])
    previous = "."
    for token, text in zip(doc, texts, strict=True):
        if previous[-1] not in _BEFORE_A_SENTENCE:
            # Left alone, the parser starts new sentences in the middle of headlines and lists.
            token.is_sent_start = False
        if text in _NORMS:
            token.norm_ = _NORMS[text]
        previous = text
    return doc
