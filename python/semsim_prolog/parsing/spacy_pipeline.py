"""spaCy's tokeniser, tagger and dependency parser. Its other components are never loaded.

They would more than double the time, and WordNet gives lemmas and entity types instead.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

from semsim_prolog.errors import SetupError
from semsim_prolog.parsing.spacy_internals import drop_unused_attributes
from semsim_prolog.parsing.vector_rows import load_vectors
from semsim_prolog.runtime.pipeline import pipeline_path

if TYPE_CHECKING:
    from spacy.language import Language

# The table of 700,000 strings takes a quarter of the loading time, and the models use only hashes.
_UNUSED = ("ner", "senter", "attribute_ruler", "lemmatizer", "strings")
_BLANK = "semsim_prolog.BlankTokenizer.v1"
# The tokeniser gives these norms in training, and a document made from words lacks them.
_NORMS = {
    "n't": "not", "'re": "are", "'ve": "have", "'ll": "will", "'m": "am", "ca": "can", "wo": "will",
    "Ca": "can", "Wo": "will", "sha": "shall",
}  # fmt: skip

# Each word, and whether a space follows it.
Spaced: TypeAlias = Sequence[tuple[str, bool]]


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


def component(name: str) -> Any:
    return pipeline().get_pipe(name)


def document(words: Spaced) -> Any:
    from spacy.tokens import Doc

    texts = [text for text, _ in words]
    doc = Doc(pipeline().vocab, texts, [space_after for _, space_after in words])
    for position, text in enumerate(texts):
        if text in _NORMS:
            doc[position].norm_ = _NORMS[text]
    return doc
