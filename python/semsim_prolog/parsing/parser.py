"""spaCy's tokeniser, tagger and dependency parser. Its other components are never loaded.

They would more than double the time, and WordNet gives lemmas and entity types instead.
"""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

import numpy as np

from semsim_prolog.documents.splitting import sentences_of
from semsim_prolog.documents.traced import Traced
from semsim_prolog.errors import SetupError
from semsim_prolog.parsing.context_encoder import ContextEncoder, States
from semsim_prolog.parsing.spacy_internals import drop_unused_attributes, final_states
from semsim_prolog.parsing.thinc_internals import embedding_layer, encoder_weights, tagger_weights
from semsim_prolog.parsing.tree import Words
from semsim_prolog.parsing.vector_rows import load_vectors
from semsim_prolog.runtime.chunks import chunked_by_size
from semsim_prolog.runtime.locks import Lock
from semsim_prolog.runtime.pipeline import pipeline_path

if TYPE_CHECKING:
    from spacy.language import Language

# The table of 700,000 strings takes a quarter of the loading time, and the models use only hashes.
_UNUSED = ("ner", "senter", "attribute_ruler", "lemmatizer", "strings")
_BLANK = "semsim_prolog.BlankTokenizer.v1"
_MOST_REMEMBERED_WORDS = 300_000
_MOST_EMBEDDINGS = 20_000
_CAPITALS = re.compile(r"\b[A-Z][A-Z']+\b\.?")
_WORD_AND_MARK = re.compile("[A-Za-z][a-z]+[.,?!:]")
# The parser keeps 4 KB for each word of a batch, and reads it at every move.
_WORDS_PER_BATCH = 1000
# The encoder's arrays for this many words stay in the processor's cache.
_WORDS_ENCODED_AT_ONCE = 500
_BEFORE_A_SENTENCE = frozenset(".!?:;\"')-")
# The tokeniser gives these norms in training, and a document made from words lacks them.
_NORMS = {
    "n't": "not", "'re": "are", "'ve": "have", "'ll": "will", "'m": "am", "ca": "can", "wo": "will",
    "Ca": "can", "Wo": "will", "sha": "shall",
}  # fmt: skip
_LOCK = Lock()
_EMBEDDINGS: dict[tuple[str, bool], States] = {}

# Each word, and whether a space follows it.
_Spaced: TypeAlias = Sequence[tuple[str, bool]]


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
    try:
        nlp = _load(path)
    except (OSError, ValueError, KeyError, EOFError) as error:
        raise SetupError(
            f"The spaCy pipeline in {path} cannot be loaded ({error}). Run `semsim-prolog setup`."
        ) from error
    for labels in nlp.pipe_labels.values():
        for label in labels:
            nlp.vocab.strings.add(label)
    return nlp


def _load(path: Path) -> Language:
    """As `spacy.load` does, which would also build a tokeniser only to overwrite its rules."""
    import spacy
    from spacy.tokenizer import Tokenizer  # type: ignore[import-not-found]

    tokenizers = spacy.util.registry.tokenizers
    tokenizers.register(_BLANK, func=lambda: lambda nlp: Tokenizer(nlp.vocab))
    config = spacy.util.load_config(path / "config.cfg", {"nlp.tokenizer": {"@tokenizers": _BLANK}})
    nlp = spacy.util.load_model_from_config(config, exclude=_UNUSED)
    drop_unused_attributes(nlp.vocab)
    nlp.vocab.vectors = load_vectors()
    return nlp.from_disk(path, exclude=(*_UNUSED, "vectors"))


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
    if spelt.isascii() and spelt.isalpha() and spelt not in tokenizer.rules:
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
    encoder, tagger, parser = (_component(name) for name in ("tok2vec", "tagger", "parser"))
    texts = [
        [(stand_ins.get(word.position, word.text), word.space_after) for word in words]
        for words, stand_ins in requests
    ]
    with _LOCK:
        docs = [_sentences(text) for text in texts]
        encoder.set_annotations(docs, _encoded(encoder.model, texts))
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


def _encoded(model: Any, texts: Sequence[_Spaced]) -> list[Any]:
    """What `model.predict` gives, but each distinct word is embedded only once."""
    if len(_EMBEDDINGS) > _MOST_EMBEDDINGS:
        _EMBEDDINGS.clear()
    words = dict.fromkeys(chain.from_iterable(texts))
    if new := [word for word in words if word not in _EMBEDDINGS]:
        [table] = embedding_layer(model).predict([_document(new)])
        _EMBEDDINGS.update(zip(new, table, strict=True))
    embedded = (np.array([_EMBEDDINGS[word] for word in text]) for text in texts)
    batches = chunked_by_size(embedded, len, _WORDS_ENCODED_AT_ONCE)
    return [states for batch in batches for states in _context_encoder().encode(batch)]


@cache
def _context_encoder() -> ContextEncoder:
    return ContextEncoder(encoder_weights(_component("tok2vec").model))


def _component(name: str) -> Any:
    return pipeline().get_pipe(name)


def _document(words: _Spaced) -> Any:
    from spacy.tokens import Doc

    texts = [text for text, _ in words]
    doc = Doc(pipeline().vocab, texts, [space_after for _, space_after in words])
    for position, text in enumerate(texts):
        if text in _NORMS:
            doc[position].norm_ = _NORMS[text]
    return doc


def _sentences(words: _Spaced) -> Any:
    """Left alone, the parser starts new sentences in the middle of headlines and lists."""
    yes, maybe, no = 1, 0, -1
    starts = [yes, *(maybe if text[-1] in _BEFORE_A_SENTENCE else no for text, _ in words[:-1])]
    for at in range(2, len(words)):
        if words[at - 1] == (".", True) and _is_abbreviation(words[at - 2 : at + 3]):
            starts[at] = no
    return _document(words).from_array("SENT_START", np.array(starts).astype(np.uint64))


def _is_abbreviation(words: _Spaced) -> bool:
    """Whether the stop after the first word, as in "Supt. Lind", leaves the sentence open."""
    first, is_spaced = words[0]
    if is_spaced or not first.isalpha() or words[2][0].islower():
        return False
    text = "".join(word + " " * space_after for word, space_after in words)
    return len(sentences_of(Traced.at(text, 0))[0]) > len(first) + 1
