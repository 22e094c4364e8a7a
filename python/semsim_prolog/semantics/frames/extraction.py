"""One frame for each verb and copula, and one more for a copula's noun that has a verb form."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import TypeAlias

from semsim_prolog.lexicon.wordnet import wordnet
from semsim_prolog.logic import LogicForm, Span
from semsim_prolog.parsing.tree import Node, tree_of
from semsim_prolog.semantics.concepts import antecedent, is_relative_pronoun
from semsim_prolog.semantics.frames.frame import ADJUNCT, NUMBERED, Argument, Frame
from semsim_prolog.semantics.frames.phrases import lowered_words, trimmed
from semsim_prolog.semantics.relations.clauses import is_copula, predicate_of, subject_of

# The head words that fill each role of one verb.
Fillers: TypeAlias = dict[str, list[Node]]

_ROLE_OF_RELATION = {"agent": "Arg0", "experiencer": "Arg0", "theme": "Arg1", "recipient": "Arg2"}
_AFTER_COPULA = ("prep", "xcomp", "ccomp", "advmod")
_MODIFIERS = ("prep", "advmod", "npadvmod", "advcl", "neg")


def frames_of(form: LogicForm) -> tuple[Frame, ...]:
    """The frames of `form` in word order. A form without tokens has none."""
    words = tree_of(form)
    word_of = {c.args[0]: words[c.token] for c in form.concepts if words and c.token is not None}
    related: defaultdict[Node, list[tuple[str, Node]]] = defaultdict(list)
    for literal in form.literals:
        if literal.kind == "sr" and all(variable in word_of for variable in literal.args):
            head, dependent = (word_of[variable] for variable in literal.args)
            related[head].append((literal.name, dependent))
    frames: list[Frame] = []
    for word in words:
        if word.kind == "v":
            frames.append(_verb_frame(form.text, word, related[word]))
        elif is_copula(word):
            frames.extend(_copula_frames(form.text, word))
    return tuple(frames)


def _verb_frame(text: str, verb: Node, related: Sequence[tuple[str, Node]]) -> Frame:
    name, parts = _verb_phrase(verb)
    bound = None if "_" in name else _bound_preposition(verb, related)
    bound_object = bound.child("pobj", "pcomp") if bound else None
    fillers: Fillers = defaultdict(list)
    for relation, word in related:
        if word not in parts and not (bound and bound.dominates(word)):
            fillers[_ROLE_OF_RELATION.get(relation, ADJUNCT)].append(word)
    if bound and bound_object:
        name, parts = f"{name}_{bound.lower}", [*parts, bound]
        fillers["Arg2" if fillers["Arg1"] else "Arg1"].append(bound_object)
    wording = " ".join(text[part.start : part.end] for part in parts)
    return Frame(name, wording, _span(text, [verb]), _arguments(text, fillers, verb))


def _verb_phrase(verb: Node) -> tuple[str, list[Node]]:
    """The verb's name with its particle, and the words that the name stands for."""
    head, _, rest = verb.name.partition("_")
    particle = verb.child("prt")
    if particle and not rest:  # a phrasal verb that WordNet lacks
        return f"{head}_{particle.lower}", [verb, particle]
    # The concept may have taken in a word: "give up", "take place", "make a decision".
    taken = (
        word
        for word in verb.children
        if not word.kind and (word.lower == rest or (word.pos == "NOUN" and head != verb.lemma))
    )
    return verb.name, sorted([verb, *taken], key=lambda word: word.position)


def _bound_preposition(verb: Node, related: Sequence[tuple[str, Node]]) -> Node | None:
    """A preposition that marks the theme, or that WordNet lists with the verb it follows."""
    for word in verb.dependents("prep"):
        target = word.child("pobj", "pcomp")
        if target is None:
            continue
        if ("theme", target) in related:
            return word
        if word.position == verb.position + 1 and ("time", target) not in related:
            is_listed = bool(wordnet().senses(f"{verb.name}_{word.lower}", "v"))
            if is_listed and ("location", target) not in related:
                return word
    return None


def _copula_frames(text: str, copula: Node) -> Iterator[Frame]:
    found = subject_of(copula)
    subject = found.word if found else None
    if subject is not None and is_relative_pronoun(subject):
        subject = antecedent(subject)
    after = [word for word in copula.dependents(*_AFTER_COPULA) if word.position > copula.position]
    complement = predicate_of(copula) or min(
        after, key=lambda word: _AFTER_COPULA.index(word.dep), default=None
    )
    fillers = {
        "Arg1": [subject] if subject else [],
        "Arg2": [complement] if complement else [],
        ADJUNCT: [word for word in copula.dependents(*_MODIFIERS) if word is not complement],
    }
    own = _span(text, [copula])
    yield Frame("be", own.text, own, _arguments(text, fillers, copula))
    if complement and complement.pos == "NOUN" and (verb := _verb_form(complement.lemma)):
        rest = complement.dependents("prep", "acl", "relcl", "ccomp", "xcomp")
        arguments = _arguments(text, fillers | {"Arg2": rest}, copula)
        yield Frame(verb, verb.replace("_", " "), _span(text, [complement]), arguments, True)


@lru_cache(maxsize=20_000)
def _verb_form(noun: str) -> str | None:
    """The first verb that WordNet derives from `noun`, in sense order."""
    index = wordnet()
    links = (
        link
        for sense in index.senses(noun, "n")
        for link in index.word_links(sense, noun, "derivation")
    )
    return next((word for synset, word in links if index.pos(synset) == "v"), None)


def _arguments(
    text: str, fillers: Mapping[str, Sequence[Node]], verb: Node
) -> tuple[Argument, ...]:
    groups = [(role, fillers.get(role, ())) for role in NUMBERED]
    adjuncts = fillers.get(ADJUNCT, ())
    # A relation reaches each conjunct, but the first one's phrase holds them all.
    groups += [
        (ADJUNCT, [word]) for word in adjuncts if word.dep != "conj" or word.head not in adjuncts
    ]
    phrases = ((role, trimmed(heads, without=verb)) for role, heads in groups)
    arguments = (
        Argument(role, _span(text, phrase), words)
        for role, phrase in phrases
        if (words := lowered_words(phrase))
    )
    return tuple(dict.fromkeys(arguments))


def _span(text: str, words: Sequence[Node]) -> Span:
    start, end = words[0].start, words[-1].end
    return Span(text[start:end], start, end)
