"""From words to a repaired dependency tree. Only a text that has lost its verb is parsed twice."""

import unicodedata
from collections.abc import Sequence
from itertools import islice

from semsim_prolog.parsing.entities import mark_entities
from semsim_prolog.parsing.morphology import describe
from semsim_prolog.parsing.names import common_uses
from semsim_prolog.parsing.parser import Parse, Request, parse
from semsim_prolog.parsing.repairs.attachment import mend_attachments
from semsim_prolog.parsing.repairs.casing import recase
from semsim_prolog.parsing.repairs.constructions import mend_constructions
from semsim_prolog.parsing.repairs.labels import mend_labels
from semsim_prolog.parsing.repairs.lost_verbs import Guess, guess_verbs, is_borne_out
from semsim_prolog.parsing.repairs.participles import mend_participles
from semsim_prolog.parsing.repairs.tags import mend_tags
from semsim_prolog.parsing.symbols import symbols_set_aside
from semsim_prolog.parsing.tree import Words
from semsim_prolog.parsing.vocabulary import function_words

ANOTHER_SCRIPT = "not English: most of the letters are not of the Latin alphabet"


def analyse(texts: Sequence[Words]) -> list[list[str]]:
    """Give each word its tag, lemma, head and entity type. Returns each text's warnings."""
    with symbols_set_aside(texts) as shown:
        return _analyse(shown)


def _analyse(texts: Sequence[Words]) -> list[list[str]]:
    for words in texts:
        recase(words)
    parses = parse([Request(words, {}) for words in texts])
    guesses: dict[int, list[Guess]] = {}
    for index, (words, found) in enumerate(zip(texts, parses, strict=True)):
        _adopt(words, found)
        if guessed := guess_verbs(words, found.tag_scores):
            guesses[index] = guessed

    warnings: list[list[str]] = [[] for _ in texts]
    requests = [
        Request(texts[index], {guess.word.position: guess.stand_in for guess in guessed})
        for index, guessed in guesses.items()
    ]
    for (index, guessed), second in zip(guesses.items(), parse(requests), strict=True):
        warnings[index] = _choose(texts[index], guessed, parses[index], second)

    for words, doubts in zip(texts, warnings, strict=True):
        mend_tags(words)
        mark_entities(words)
        mend_participles(words)
        mend_labels(words)
        mend_constructions(words)
        mend_attachments(words)
        if _is_in_another_script(words):
            doubts.append(ANOTHER_SCRIPT)
        elif _is_mostly_unknown(words):
            doubts.append("doubtful parse: most of the words are not known English words")
    return warnings


def _is_in_another_script(words: Words) -> bool:
    text = "".join([word.text for word in words])
    letters = [] if text.isascii() else [letter for letter in text if letter.isalpha()]
    foreign = sum(not c.isascii() and "LATIN" not in unicodedata.name(c, "") for c in letters)
    return foreign > len(letters) / 2


def _is_mostly_unknown(words: Words) -> bool:
    """Capitalised words may be names, so they count for neither side."""
    spelt = [word.text for word in words if word.text.isalpha() and not word.text[0].isupper()]
    content = [text for text in spelt if text not in function_words()]
    # Looking a word up is costly, so this stops once enough are known.
    enough = len(content) - max(2, len(spelt) // 2 + 1) + 1
    return enough > 0 and len(list(islice(filter(common_uses, content), enough))) < enough


def _choose(words: Words, guesses: list[Guess], first: Parse, second: Parse) -> list[str]:
    """Keep the second parse if it bears the guesses out."""
    _adopt(words, second)
    if not all(map(is_borne_out, guesses)):
        _adopt(words, first)
        return [f'doubtful parse: "{guess.word.text}" may be a verb' for guess in guesses]
    for guess in guesses:
        guess.word.tag = guess.tag
        describe(guess.word)
    doubtful = (guess.word.text for guess in guesses if guess.is_doubtful)
    return [f'doubtful parse: "{text}" is read as a verb' for text in doubtful]


def _adopt(words: Words, found: Parse) -> None:
    for word in words:
        word.children = []
    for word, tag, dep, head in zip(words, found.tags, found.deps, found.heads, strict=True):
        word.lower, word.tag, word.dep = word.text.lower(), tag, dep
        word.head = None if head == word.position else words[head]
        if word.head is not None:
            word.head.children.append(word)
    for word in words:
        describe(word)
