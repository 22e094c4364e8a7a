"""Text to logic forms: the one way in to this package."""

from collections.abc import Iterable, Sequence
from itertools import islice

from semsim_prolog.documents.splitting import MARK, WORD
from semsim_prolog.errors import InputError
from semsim_prolog.logic import LogicForm
from semsim_prolog.parsing.analysis import analyse
from semsim_prolog.parsing.normalising import normalise
from semsim_prolog.parsing.tree import Words, release
from semsim_prolog.parsing.words import given_words, words_of
from semsim_prolog.runtime.chunks import chunked
from semsim_prolog.semantics.concepts import mark_concepts
from semsim_prolog.semantics.literals import literals_of
from semsim_prolog.semantics.relations.linker import links_of

MAX_WORDS = 500
MAX_CHARACTERS = 10_000
MAX_MARKS = 2 * MAX_WORDS
MAX_RELATIONS = 4 * MAX_WORDS

_TEXTS_AT_ONCE = 256
_REFUSALS = {
    "empty": "The text has no words or numbers.",
    "too_long": f"The text is over the limit of {MAX_WORDS} words, {MAX_MARKS:,} punctuation "
    f"marks or {MAX_CHARACTERS:,} characters. Split it into shorter texts.",
}


def text_status(text: str) -> str:
    """One of "ok", "empty" (no word or number) or "too_long". It parses nothing."""
    if not isinstance(text, str):
        raise InputError(f"A text must be a string, not {type(text).__name__}.")
    if len(text) > MAX_CHARACTERS:
        return "too_long"
    if len(text) > 2 * MAX_WORDS and (
        len(WORD.findall(text)) > MAX_WORDS or len(MARK.findall(text)) > MAX_MARKS
    ):
        return "too_long"
    return "ok" if WORD.search(text if text.isascii() else normalise(text).text) else "empty"


def read_text(text: str) -> LogicForm:
    """Raises `InputError` unless the text's status is "ok"."""
    return read_texts([text])[0]


def read_texts(texts: Iterable[str]) -> list[LogicForm]:
    """One form for each text, whatever its neighbours. Much quicker than a call for each."""
    wanted = list(texts)
    for text in wanted:
        if (status := text_status(text)) != "ok":
            raise InputError(_REFUSALS[status])
    forms: list[LogicForm] = []
    for batch in chunked(wanted, _TEXTS_AT_ONCE):
        words = [words_of(normalise(text)) for text in batch]
        forms += map(_form, batch, words, analyse(words))
    return forms


def read_or_blank(texts: Sequence[str]) -> list[LogicForm]:
    """A text that cannot be read gets a form with no literals, so that no pair drops out."""
    readable = [text for text in texts if text_status(text) == "ok"]
    forms = dict(zip(readable, read_texts(readable), strict=True))
    return [forms.get(text) or LogicForm(text, ()) for text in texts]


def read_words(sentences: Sequence[Sequence[str]]) -> list[LogicForm]:
    """For a treebank's sentences, split into words that keep the space after them."""
    words = [given_words(sentence) for sentence in sentences]
    return list(map(_form, map("".join, sentences), words, analyse(words)))


def _form(text: str, words: Words, warnings: list[str]) -> LogicForm:
    mark_concepts(words)
    links = list(islice(links_of(words), MAX_RELATIONS + 1))
    if len(links) > MAX_RELATIONS:
        links.pop()
        warnings.append(f"only the first {MAX_RELATIONS:,} relations are kept")
    tokens = tuple(word.token() for word in words)
    literals = literals_of(text, words, links)
    release(words)
    return LogicForm(text, literals, tokens, warnings=tuple(warnings))
