"""Names of several words as they were written, which a proof must keep whole."""

from __future__ import annotations

from semsim_prolog.parsing.morphology import uses
from semsim_prolog.parsing.names import is_known_name
from semsim_prolog.parsing.taxonomy import is_a
from semsim_prolog.parsing.tree import NOUNS, Node
from semsim_prolog.parsing.vocabulary import LEGAL_FORMS, function_words, word_set
from semsim_prolog.semantics.structure.sentence import Sentence
from semsim_prolog.semantics.structure.terms import is_title

# "The Ministry of Health" is also "the Health Ministry", and "the City of Leeds" is Leeds.
_DESCRIBED_BY_OF = word_set(
    "ministry department office committee council government city town state province island "
    "republic kingdom"
)
# No given name is used this often as an adjective.
_OFTEN = 40


def note_whole_names(sentence: Sentence) -> None:
    """The parser reads "the Bank of China" as a bank that China has. The capitals say otherwise."""
    if not any(word.pos == "PROPN" for word in sentence.words):
        return
    for run in _runs(sentence):
        named = [word for word in run if word.lower not in ("of", "the", "-", "&")]
        if len(named) < 2 or not any(word.pos == "PROPN" for word in named):
            continue
        spelt = [word.lower.replace(".", "") for word in named]
        for word in filter(sentence.is_concept, named):
            sentence.note("whole_name", word, run[0].start, [*spelt])
            if _is_personal(run):
                sentence.note("personal", word)
        if spelt[-1] in LEGAL_FORMS:
            sentence.note_role(named[-1], "isa", named[-2])


def _runs(sentence: Sentence) -> list[list[Node]]:
    """A title stands apart from the name after it, and so does all that describes the title."""
    is_titled = not any(sentence.written(word).islower() and word.kind for word in sentence.words)
    runs: list[list[Node]] = [[]]
    for word in sentence.words:
        run = runs[-1]
        is_capitalised = _is_capitalised(sentence, word, is_titled)
        if run and (
            (is_capitalised and _continues(run, word)) or _joins(sentence, run[-1], word, is_titled)
        ):
            run.append(word)
        elif run or is_capitalised:
            runs.append([word] if is_capitalised else [])
        if runs[-1] and _is_title_before_name(word):
            runs[-1] = []
    return runs


def _is_title_before_name(word: Node) -> bool:
    is_noun = word.pos in NOUNS
    return (
        (word.dep == "compound" or is_noun)
        and is_title(word)
        and (word.dep == "compound" or not is_known_name(word.lemma))
    )


def _is_capitalised(sentence: Sentence, word: Node, is_titled: bool) -> bool:
    if word in sentence.in_value or word.pos not in (*NOUNS, "ADJ", "X"):
        return False
    if word.pos == "PROPN" or is_titled:
        return word.pos == "PROPN" and (is_titled or not sentence.written(word).islower())
    if not sentence.written(word)[:1].isupper() or word.lower in function_words():
        return False
    opens = not word.position or sentence.follows(word, ".", "?", "!", ":", '"')
    if not opens:
        return True
    # The first word is always capitalised, so it counts only as part of a place's name.
    return word.head is not None and word.dep == "amod" and is_a(word.head.entity, "location")


def _continues(run: list[Node], word: Node) -> bool:
    """In "gave Ann Paris" and "the Irish Mary Shaw", a new phrase starts."""
    last = run[-1]
    if last.dep == "amod" and word.entity == "person" and last.pos == "ADJ":
        return False
    return last.dep not in ("dobj", "dative", "pobj", "nsubj", "npadvmod") or any(
        each.dominates(word) and word.dep != "relcl" for each in run
    )


def _joins(sentence: Sentence, last: Node, word: Node, is_titled: bool) -> bool:
    if word.lower not in ("of", "the", "&", "-"):
        return False
    later = sentence.words[word.position + 1 : word.position + 3]
    if word.lower == "of" and later and later[0].lower == "the":
        later = later[1:]
    if not later or not _is_capitalised(sentence, later[0], is_titled):
        return False
    if word.lower == "of":
        return last.entity != "person" and last.lower not in _DESCRIBED_BY_OF and not is_titled
    is_tight = last.end == word.start and word.end == later[0].start
    return (
        word.lower == "&"
        or (word.lower, last.lower) == ("the", "of")
        or (word.lower == "-" and is_tight)
    )


def _is_personal(run: list[Node]) -> bool:
    entity = run[-1].entity
    if any(word.lower in ("of", "&") or uses(word.lower, "a") > _OFTEN for word in run[:-1]):
        return False
    return entity == "person" or (entity == "name" and all(is_known_name(w.lower) for w in run))
