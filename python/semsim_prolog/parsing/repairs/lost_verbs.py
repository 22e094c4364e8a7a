"""Finding the verb that the tagger took for a noun, as in "The service logs requests".

Each word that could be the verb gets log-odds from the tagger, from WordNet's counts and from its
neighbours. The parser is then shown a word that can only be a verb in the best one's place.
"""

import math
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any, NamedTuple

from semsim_prolog.lexicon.word_classes import word_class
from semsim_prolog.lexicon.wordnet import wordnet
from semsim_prolog.parsing.morphology import uses
from semsim_prolog.parsing.parser import tag_names
from semsim_prolog.parsing.tree import FINITE_TAGS, NOUNS, SUBJECTS, Node, Words
from semsim_prolog.parsing.verb_classes import intransitivity, transitivity
from semsim_prolog.parsing.vocabulary import word_set

_WITH_OBJECT = {"VB": "bring", "VBP": "took", "VBZ": "receives", "VBD": "took"}
_WITHOUT_OBJECT = {"VB": "remain", "VBP": "came", "VBZ": "arrives", "VBD": "came"}
_SINGULAR_DETERMINERS = word_set("a an this that each every one another")
_SAME_IN_THE_PAST = word_set("beat hit cut put set shut hurt cost split quit spread upset")
_PLURALS = word_set("i you we they people police staff")
_OBJECT_OPENERS = ("DT", "PDT", "PRP", "PRP$", "CD", "$")
_SURE = 2.0


class Guess(NamedTuple):
    """`word` is a verb with this `tag`, by these log-odds."""

    odds: float
    word: Node
    tag: str
    stand_in: str

    @property
    def is_doubtful(self) -> bool:
        return self.odds < _SURE


def guess_verbs(words: Words, tag_scores: Any) -> list[Guess]:
    """At most one guess for each clause that lacks a believable verb."""
    guesses: dict[Node, Guess] = {}
    for clause, rival in _suspect_clauses(words):
        found = list(_candidates(clause, tag_scores))
        if clause[0].position and _opens_clause(words[clause[0].position - 1]):
            # A noun phrase can be a caption, but it cannot follow "if".
            found = [guess._replace(odds=guess.odds + _SURE) for guess in found]
        to_beat = max((guess.odds for guess in found if guess.word is rival), default=0.0)
        best = max(found, key=lambda guess: guess.odds, default=None)
        if best and best.word is not rival and best.odds > max(to_beat, 0.0):
            guesses[best.word] = best
    return list(guesses.values())


def is_borne_out(guess: Guess) -> bool:
    """Whether the second parse made a clause of the word."""
    word = guess.word
    return word.tag.startswith("VB") and (guess.tag == "VB" or word.child(*SUBJECTS) is not None)


def _suspect_clauses(words: Words) -> Iterator[tuple[Words, Node | None]]:
    """The clauses with no verb or a doubtful one, each with that verb or None."""
    for clause in _clauses(words):
        verbs = [word for word in clause if word.tag[0] in "VM" and _is_main_verb(word)]
        if not verbs:
            yield clause, None
        elif len(verbs) == 1 and _is_weak(verbs[0]):
            yield clause, verbs[0]


def _opens_clause(word: Node) -> bool:
    return word.lower in word_class("clause_opener")


def _clauses(words: Words) -> Iterator[Words]:
    start, subordinate, openers = 0, False, word_class("clause_opener")
    for word in words:
        opens = word.lower in openers
        if opens or word.lower in ".?!;:" or (subordinate and word.lower == ","):
            if word.position - start > 1:
                yield words[start : word.position]
            start, subordinate = word.position + 1, opens


def _is_main_verb(word: Node) -> bool:
    if word.tag in FINITE_TAGS and word.has_word("nsubj", "i", "you", "he", "she", "we", "they"):
        return word.lemma != "do" or not _asks(word)
    if word.dep in ("relcl", "amod", "compound", "pobj", "dobj") or word.tag == "MD":
        return False
    if word.dep in ("aux", "auxpass"):
        governs_verb = word.head is not None and word.head.tag.startswith("VB")
        return word.tag in FINITE_TAGS and (governs_verb or word.lemma != "do")
    if word.lemma == "do" and _asks(word):
        return False
    return word.tag in FINITE_TAGS or (word.tag == "VB" and not word.has_word("aux", "to"))


def _asks(auxiliary: Node) -> bool:
    """Whether "do" opens a question, although the parser found no verb after it."""
    return auxiliary.tag != "VB" and not any(
        subject.position < auxiliary.position for subject in auxiliary.dependents(*SUBJECTS)
    )


def _is_weak(verb: Node) -> bool:
    """Whether the verb is more often a noun, and has no complement after it."""
    if verb.pos != "VERB" or verb.child("dobj", "ccomp", "xcomp", "aux", "acomp", "prt"):
        return False
    return verb.tag != "VBD" and uses(verb.lemma, "n") > 0


def _candidates(clause: Words, tag_scores: Any) -> Iterator[Guess]:
    in_question = any(
        word.tag == "MD" or (word.lemma == "do" and _asks(word)) for word in clause[:3]
    )
    for index, word in enumerate(clause):
        verb, tag = _as_verb(word.lower)
        if not verb or (index and word.text[0].isupper()) or word.pos in ("ADP", "AUX", "PART"):
            continue
        before = [each for each in clause[:index] if each.pos != "ADV" and each.lower != "please"]
        after = clause[index + 1] if index + 1 < len(clause) else None
        if not word.space_after and after is not None and after.lower in ("-", "'s", "'"):
            continue
        if tag == "VBP" and (in_question or not before):
            tag = "VB"
        subject = _subject_odds(before, tag, in_question=in_question)
        if subject is None and tag == "VBP" and verb in _SAME_IN_THE_PAST:
            tag = "VBD"
            subject = _subject_odds(before, tag, in_question=in_question)
        if subject is None:
            continue
        has_object = after is not None and (
            after.tag in _OBJECT_OPENERS or after.pos in (*NOUNS, "ADJ") or _may_be_noun(after)
        )
        if tag == "VBD" and not has_object and not _can_be_active(clause, verb, after):
            continue
        # In "Restart server", the tagger takes any first word for a name or an adjective.
        is_terse = not word.position and tag == "VB" and has_object and len(clause) <= 3
        odds = (
            subject
            + _complement_odds(verb, tag, after, has_object=has_object)
            + _lexical_odds(word, verb, tag)
            + (1.0 if is_terse else 0.3 * _tagger_odds(tag_scores[word.position]))
        )
        stand_in = (_WITH_OBJECT if has_object else _WITHOUT_OBJECT)[tag]
        yield Guess(odds, word, tag, stand_in if index else stand_in.capitalize())


@lru_cache(maxsize=50_000)
def _as_verb(lower: str) -> tuple[str, str]:
    """The verb that the word can be a finite form of, and the form's tag."""
    bases = wordnet().base_forms(lower, "v")
    if not bases or (lower.endswith(("ing", "en")) and lower not in bases):
        return "", ""
    verb = max(bases, key=lambda base: uses(base, "v"))
    return verb, "VBP" if verb == lower else "VBZ" if lower.endswith("s") else "VBD"


def _may_be_noun(word: Node) -> bool:
    return word.tag in ("VBZ", "VBP", "VB") and uses(word.lemma, "n") > 0 and word.pos == "VERB"


def _can_be_active(clause: Words, verb: str, after: Node | None) -> bool:
    """Unlike "a car parked" and "man arrested", "the customer paid" is active."""
    by_phrase = after is not None and after.lower == "by"
    return clause[0].lower == "the" and intransitivity(verb) > 0.5 and not by_phrase


def _subject_odds(before: list[Node], tag: str, *, in_question: bool) -> float | None:
    """None when the words before cannot be the subject of a verb with this tag."""
    if not before:
        return -1.0 if tag == "VB" else None
    last = before[-1]
    nominal = last.pos in (*NOUNS, "NUM") or last.tag == "PRP" or _may_be_noun(last)
    if not nominal and not (last.pos == "ADJ" and uses(last.lower, "n") and len(before) <= 2):
        return None
    if in_question:
        return 3.0 if tag == "VB" else None
    # The subject's head comes before its first preposition.
    first_phrase = next((i for i, word in enumerate(before) if word.pos == "ADP"), len(before))
    if not first_phrase or any(word.tag in ("VBG", "TO") for word in before[1:]):
        return None
    head = before[first_phrase - 1]
    joined = any(word.pos == "CCONJ" or word.lower == "," for word in before)
    plural = head.tag in ("NNS", "NNPS", "VBZ") or head.lower in _PLURALS
    if (tag == "VBZ" and plural) or (tag == "VBP" and not plural and not joined):
        return None
    odds = 1.0 if head is last else -1.0
    if tag == "VBZ" and head is last and before[0].lower in _SINGULAR_DETERMINERS:
        odds += 2.0
    elif tag == "VBP" and head is last and plural:
        odds += 2.0  # The first noun of a compound is seldom plural.
    return odds + (0.5 if before[0].lower == "the" else 0.0) - (0.0 if nominal else 1.5)


def _complement_odds(verb: str, tag: str, after: Node | None, *, has_object: bool) -> float:
    if after is not None and after.tag in _OBJECT_OPENERS:
        return 1.0 if after.tag == "CD" and tag == "VB" else 3.5
    if has_object:
        return (0.0 if tag == "VB" else 2.0) + math.log(transitivity(verb) + 0.1)
    if after is not None and after.lower == "of":
        return -9.0
    cue = -1.0 if after is None else 1.5 if after.pos == "ADV" else 0.5
    return cue + math.log(intransitivity(verb) + 0.1)


def _lexical_odds(word: Node, verb: str, tag: str) -> float:
    others = uses(word.lower, "a") + sum(
        uses(noun, "n") for noun in wordnet().base_forms(word.lower, "n")
    )
    odds = math.log((uses(verb, "v") + 1) / (others + 1)) if others else math.inf
    return 0.7 * max(-3.0, min(odds, 1.0 if tag == "VBD" else 3.0))


def _tagger_odds(scores: Any) -> float:
    row = scores.tolist()
    return float(max(-8.0, max(row[index] for index in _verb_columns()) - max(row)))


@cache
def _verb_columns() -> list[int]:
    return [index for index, tag in enumerate(tag_names()) if tag in _WITH_OBJECT]
