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

_UNUSED = ("ner", "senter", "attribute_ruler", "lemmatizer")
_CAPITALS = re.compile(r"\b[A-Z][A-Z']+\b\.?")
_WORDS_PER_BATCH = 1500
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
        return spacy.load(path, exclude=_UNUSED)
    except (OSError, ValueError, KeyError, EOFError) as error:
        raise SetupError(
            f"The spaCy pipeline in {path} cannot be loaded ({error}). Run `semsim-prolog setup`."
        ) from error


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
        rows = tokenizer(_CAPITALS.sub(as_listed, text)).to_array(["IDX", "LENGTH"]).tolist()
    return [(start, start + length) for start, length in rows if text[start] != " "]


def parse(requests: Sequence[Request]) -> list[Parse]:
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
    nlp = pipeline()
    encoder, tagger, parser = (_component(name) for name in ("tok2vec", "tagger", "parser"))
    with _LOCK:
        docs = [_document(request) for request in requests]
        encoder.set_annotations(docs, encoder.predict(docs))
        tag_scores = tagger.model.predict(docs)
        parser.set_annotations(docs, parser.predict(docs))
    names, strings = tag_names(), nlp.vocab.strings
    parses = []
    for doc, scores in zip(docs, tag_scores, strict=True):
        offsets = doc.to_array("HEAD").astype("int64").tolist()
        parses.append(
            Parse(
                [names[best] for best in scores.argmax(axis=1).tolist()],
                [strings[dep] for dep in doc.to_array("DEP").tolist()],
                [position + offset for position, offset in enumerate(offsets)],
                scores,
            )
        )
    return parses


def _component(name: str) -> Any:
    return pipeline().get_pipe(name)


def _document(request: Request) -> Any:
    from spacy.tokens import Doc

    words, stand_ins = request
    texts = [stand_ins.get(word.position, word.text) for word in words]
    # Left alone, the parser starts new sentences in the middle of headlines and lists.
    starts: list[Any] = [
        True,
        *(None if text[-1] in ".!?:;\"')-" else False for text in texts[:-1]),
    ]
    doc = Doc(pipeline().vocab, texts, [word.space_after for word in words], sent_starts=starts)
    for position, text in enumerate(texts):
        if text.lower() in _CONTRACTIONS:
            doc[position].norm_ = _CONTRACTIONS[text.lower()]
    return doc


# The tokeniser gives these norms in training, and a document made from words lacks them.
_CONTRACTIONS = {
    "n't": "not", "'re": "are", "'ve": "have", "'ll": "will", "'m": "am", "ca": "can", "wo": "will",
    "sha": "shall",
}  # fmt: skip
