"""A text as it is kept for searching: parsed once, and packed small."""

import hashlib
import json
import zlib
from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

from semsim_prolog import logic
from semsim_prolog.errors import InputError
from semsim_prolog.logic import Literal, LogicForm, Span, Token
from semsim_prolog.methods.protocol import Settings
from semsim_prolog.prover.knowledge import Knowledge, read_knowledge
from semsim_prolog.runtime.chunks import chunked_by_size
from semsim_prolog.runtime.garbage import collection_deferred
from semsim_prolog.runtime.pipeline import pipeline_path
from semsim_prolog.semantics.reader import read_texts, text_status
from semsim_prolog.tasks.scoring import CHUNK_CHARACTERS, LEAST_CHARACTERS
from semsim_prolog.tasks.workers.executors import Executor

_MAX_FORM_BYTES = 4 * 2**20


class ParsedText(NamedTuple):
    """A text's status and, if that is "ok", its index words and its packed logic form.

    The form is empty when it was stored by a release that parses differently.
    """

    status: str
    words: tuple[str, ...] = ()
    form: bytes = b""


def read_all(
    texts: Sequence[str],
    settings: Settings,
    executor: Executor,
    advance: Callable[[int], None] = lambda _: None,
) -> dict[str, ParsedText]:
    """The reading of each of the distinct `texts`."""
    chunks = chunked_by_size(texts, lambda text: LEAST_CHARACTERS + len(text), CHUNK_CHARACTERS)
    readings: list[ParsedText] = []
    for chunk in executor.map(partial(_read, settings), chunks):
        readings += chunk
        advance(len(chunk))
    return dict(zip(texts, readings, strict=True))


def unpacked(text: str, form: bytes) -> LogicForm:
    try:
        literals, tokens, doubts = json.loads(
            zlib.decompressobj().decompress(form, _MAX_FORM_BYTES)
        )
        return LogicForm(
            text,
            tuple(
                Literal(kind, name, tuple(args), span and Span(*span), rule, token)
                for kind, name, args, span, rule, token in literals
            ),
            tuple(map(Token._make, tokens)),
            warnings=tuple(doubts),
        )
    except (zlib.error, ValueError, TypeError, RecursionError) as error:
        raise InputError("A stored parse is damaged. Build the index again.") from error


@cache
def reader_signature() -> str:
    """It changes with anything that could change a parse, so nobody has to remember to."""
    package = Path(logic.__file__).parent
    digest = hashlib.sha256(f"{version('spacy')} {pipeline_path().name}".encode())
    for sources in ("logic.py", "lexicon/**/*.py", "parsing/**/*.py", "semantics/**/*.py"):
        for source in sorted(package.glob(sources)):
            digest.update(source.read_bytes())
    return digest.hexdigest()


@collection_deferred()
def _read(settings: Settings, texts: Sequence[str]) -> list[ParsedText]:
    readings = {text: ParsedText(text_status(text)) for text in texts}
    readable = [text for text in texts if readings[text].status == "ok"]
    for text, form in zip(readable, read_texts(readable), strict=True):
        packed = json.dumps([form.literals, form.tokens, form.warnings], separators=(",", ":"))
        words = _index_words(form, _knowledge(settings))
        readings[text] = ParsedText("ok", words, zlib.compress(packed.encode(), 1))
    return [readings[text] for text in texts]


def _index_words(form: LogicForm, knowledge: Knowledge) -> tuple[str, ...]:
    """A sentence's distinct words, with those that the user's knowledge adds. Never empty."""
    names = [concept.name for concept in form.concepts] or [token.lemma for token in form.tokens]
    names += knowledge.words_implied(form)
    words = (word for name in names for word in name.lower().replace("_", " ").split())
    return tuple(dict.fromkeys(words)) or (form.text,)


@lru_cache(maxsize=1)
def _knowledge(settings: Settings) -> Knowledge:
    return read_knowledge(settings.glossary, settings.rules)
