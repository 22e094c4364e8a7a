"""What the concepts stand for: values, names and terms of several words, and their weights."""

from __future__ import annotations

import re
from functools import lru_cache

from semsim_prolog.lexicon.frequencies import informativeness
from semsim_prolog.lexicon.wordnet import wordnet
from semsim_prolog.logic import Compound, LogicForm, String
from semsim_prolog.parsing.noun_classes import verb_behind
from semsim_prolog.parsing.tree import NOUNS, Node
from semsim_prolog.parsing.verb_classes import verb_field
from semsim_prolog.parsing.vocabulary import TITLES, word_set
from semsim_prolog.semantics.structure.sentence import Sentence, cue
from semsim_prolog.semantics.values import find_values
from semsim_prolog.semantics.values.symbols import cased_symbol

# A digit that is in no value, or the marks of an address, a path or an identifier.
_CODE = re.compile(r"\d|\w[@_\\]\w|\w\w\.\w\w|^/\w|://")
_SUPPORT_VERBS = word_set(
    "make take give do pay reach conduct carry_out perform hold provide undertake issue "
    "launch grant lend put place file submit deliver"
)
_SENDING = word_set("file submit issue")
_LONGEST_TERM = 4
_PHRASAL_WEIGHT = 0.8
_STATES = word_set("on off in out up down over")


def note_values(sentence: Sentence, form: LogicForm) -> None:
    for value in find_values(form):
        words = sentence.words[value.first : value.last + 1]
        concepts = [word for word in words if word in sentence.variables]
        if not concepts:
            continue
        head = min(concepts, key=lambda word: (word.dep == "neg", _depth(word)))
        sentence.in_value.update(words)
        sentence.values[head] = value.term
        for word in concepts:
            sentence.absorb(word, head)
        sentence.note("value", head, value.term, String(value.span.text))
        sentence.value_spans.append((sentence.variable(head), value.span))
        if value.warning:
            sentence.warnings.append(value.warning)
    _note_symbols(sentence)


def _note_symbols(sentence: Sentence) -> None:
    """A lemma is in lower case, which would make one word of "mSv" and "MSv"."""
    for word in sentence.concepts():
        if len(word.text) > 4 and not word.text[0].isdigit():
            continue
        written, before = sentence.written(word), sentence.before(word)
        symbol = written.lstrip("0123456789.,")
        if word in sentence.in_value or not (name := cased_symbol(symbol)):
            continue
        is_counted = before in sentence.in_value or symbol != written
        if is_counted or (symbol[0].islower() and not symbol.islower()):
            sentence.means(word, "n", written.removesuffix(symbol) + name)


def note_terms(sentence: Sentence) -> None:
    _note_names(sentence)
    _note_phrases(sentence)


def _note_names(sentence: Sentence) -> None:
    """Each word of a name points at the whole name."""
    runs: list[list[Node]] = []
    for word in sentence.concepts():
        if not _is_name(sentence, word):
            if (
                word.tag == "NN"
                and sentence.text[word.start : word.end].istitle()
                and not word.children
            ):
                sentence.note("may_be_name", word, cue(sentence.span(word)))
            continue
        previous = runs[-1][-1] if runs else None
        if previous and previous.position + 1 == word.position and previous.dep == "compound":
            runs[-1].append(word)
        else:
            runs.append([word])
    for run in runs:
        for word in run:
            sentence.note("name", word, cue(sentence.span(*run)))
        if len(run) > 1:
            _note_phrase(sentence, run[-1], "n", "_".join(word.lower for word in run), run)


def _note_phrases(sentence: Sentence) -> None:
    """Words that WordNet lists together: "power plant", "look for"."""
    nouns, verbs = wordnet().vocabulary("n"), wordnet().vocabulary("v")
    for word in sentence.concepts():
        if word.kind == "n" and word not in sentence.in_value:
            spelt, found = word.name, []
            for first in range(word.position - 1, max(word.position - _LONGEST_TERM, -1), -1):
                before = sentence.words[first].lower
                is_solid = first == word.position - 1 and before + spelt in nouns
                spelt = f"{before}_{spelt}"
                if is_solid or spelt in nouns:
                    found.append((spelt, sentence.words[first : word.position + 1]))
            for spelt, words in reversed(found):
                _note_phrase(sentence, min(words, key=_depth), "n", spelt, words)
        elif word.kind == "v":
            _note_light_verb(sentence, word)
            for child in word.dependents("prep", "prt"):
                name = f"{word.name}_{child.lower}"
                if child.position == word.position + 1 and name in verbs:
                    _note_phrase(sentence, word, "v", name, [word, child])


def note_weights(sentence: Sentence) -> None:
    for word in sentence.concepts():
        if word not in sentence.in_value and word.pos != "PROPN":
            is_unlisted = "_" in word.name or (word.lower in _STATES and _is_state(word))
            sentence.note("weight", word, _PHRASAL_WEIGHT if is_unlisted else weight_of(word.name))


@lru_cache(maxsize=2**15)
def weight_of(name: str) -> float:
    return round(informativeness(name), 2)


def _is_state(word: Node) -> bool:
    """The "on" of "the alarm is on" is far rarer than the preposition, whose frequency it has."""
    return word.head is not None and word.head.lemma == "be" and not word.children


def _note_light_verb(sentence: Sentence, verb: Node) -> None:
    """ "Reach a decision" may stand for "decide"."""
    noun = verb.child("dobj", "nsubjpass") if verb.name in _SUPPORT_VERBS else None
    meant = verb_behind(noun.name) if noun is not None and noun.kind == "n" else None
    if noun is None or not meant:
        return
    # The verb matters: to file a complaint is to complain, but to take one is not.
    is_message = verb_field(meant) == "communication"
    if verb.name != "take" if is_message else verb.name not in _SENDING:
        _note_phrase(sentence, verb, "v", meant, [verb, noun])


def _note_phrase(sentence: Sentence, head: Node, kind: str, name: str, words: list[Node]) -> None:
    if head in sentence.variables and head not in sentence.absorbed:
        parts = sentence.variables_of([word for word in words if word is not head])
        sentence.note("phrase", head, Compound(kind, (name,)), parts)


def _is_name(sentence: Sentence, word: Node) -> bool:
    if word in sentence.in_value or word.kind == "v":
        return False
    if not word.text.isalpha() and _CODE.search(word.text):
        return True
    if word.pos == "PROPN":
        return not (word.dep == "compound" and is_title(word))
    is_nationality = word.pos == "ADJ" and word.position > 0 and word.text.istitle()
    return is_nationality or (word.pos in NOUNS and len(word.text) > 1 and word.text.isupper())


def is_title(word: Node) -> bool:
    """Such as "President", which tells no two people apart."""
    senses = wordnet().senses(word.lower, "n")[:1]
    return word.lower.rstrip(".") in TITLES or any(
        wordnet().lexname(sense) == "noun.person" and wordnet().related(sense, "hyponym")
        for sense in senses
    )


def _depth(word: Node) -> tuple[int, int]:
    depth, node = 0, word
    while node.head is not None:
        depth, node = depth + 1, node.head
    return depth, -word.position
