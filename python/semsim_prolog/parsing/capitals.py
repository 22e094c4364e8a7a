"""Common words that have a capital, as a contract's "the Account" has, and are no names for it."""

from itertools import takewhile

from semsim_prolog.lexicon.word_classes import word_class
from semsim_prolog.lexicon.wordnet import wordnet
from semsim_prolog.parsing.morphology import uses
from semsim_prolog.parsing.names import common_uses, is_known_name, is_listed_name
from semsim_prolog.parsing.taxonomy import is_a, type_of_common_noun
from semsim_prolog.parsing.tree import Node, Words
from semsim_prolog.parsing.vocabulary import function_words, word_set

_DETERMINERS = word_set("the a an no such this its their your our my his her")


def lower_common_words(words: Words) -> None:
    """Change `text` in place, so that the parser reads "the Account" as it does "the account".

    Only a determiner shows that the word is not used as a name, as "Apple" and "Bill" are.
    """
    for first in [word for word in words[1:] if word.text.istitle()]:
        if not _has_determiner(words, first):
            continue
        run = list(takewhile(_is_capitalised, words[first.position : -1]))
        if run and _is_common(words, run):
            for word in run:
                word.text = word.text.lower()


def _is_capitalised(word: Node) -> bool:
    return word.text[0].isupper() and word.text.lower() not in function_words()


def _has_determiner(words: Words, first: Node) -> bool:
    before = [word.text.lower() for word in words[max(first.position - 2, 0) : first.position]]
    if before[-1:] == ["'s"]:
        return before[0] not in function_words()  # not "it's Bill"
    return any(word in _DETERMINERS or word in word_class("universal") for word in before[-1:])


def _is_common(words: Words, run: list[Node]) -> bool:
    lowers = [word.text.lower() for word in run]
    if not all(word.text.istitle() and word.text.isalpha() and word.text[1:] for word in run):
        return False
    if is_listed_name("_".join(lowers)) or any(map(is_known_name, lowers)):
        return False
    # These have initials that stand for them: "the European Union".
    kinds = map(type_of_common_noun, ("_".join(lowers), lowers[-1]))
    is_body = any(is_a(kind, "organization") for kind in kinds)
    if len(run) > (1 if is_body else 2):
        return False
    following = words[run[-1].position + 1].text.lower()
    is_modifier = following not in function_words() and uses(following, "n") > uses(following, "v")
    # "The Bush administration"
    return all(map(common_uses, lowers)) and not (is_modifier and any(map(_names_one, lowers)))


def _names_one(word: str) -> bool:
    return any(wordnet().related(each, "instance_hypernym") for each in wordnet().senses(word, "n"))
