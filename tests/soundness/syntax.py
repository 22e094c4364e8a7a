"""A small fragment of English, in the simple past."""

from __future__ import annotations

from dataclasses import dataclass, fields, is_dataclass

# Each word, with the wider word that it falls under, here as in WordNet.
NOUNS = {
    "animal": None, "dog": "animal", "poodle": "dog", "horse": "animal",
    "performer": None, "musician": "performer", "pianist": "musician",
    "doctor": None, "surgeon": "doctor",
}  # fmt: skip
INTRANSITIVES = {
    "dance": None, "waltz": "dance", "laugh": None, "giggle": "laugh", "walk": None, "march": "walk"
}  # fmt: skip
TRANSITIVES = {"touch": None, "kiss": "touch", "follow": None, "chase": "follow", "praise": None}

NAMES = ("Mary", "John")
ADJECTIVES = ("hungry", "dirty", "Irish", "fake")
CIRCUMSTANCES = ("slowly", "happily", "in the garden")
PREPOSITIONS = ("behind", "with", "without")
CONTROL_VERBS = ("manage", "fail", "refuse", "try", "want")
REPORTING_VERBS = ("know", "believe", "doubt")

SINGULAR_DETERMINERS = ("a", "the", "every", "no", "not every")
NUMBERS = {"two": 2, "three": 3}
BOUNDS = ("", "at least ", "at most ", "exactly ", "more than ", "fewer than ")
NUMERALS = tuple(bound + number for bound in BOUNDS for number in NUMBERS)
PLAIN_DETERMINERS = (*SINGULAR_DETERMINERS, "some", "all", "most", "only")

node = dataclass(frozen=True, slots=True)


@node
class Name:
    name: str


@node
class Quantified:
    determiner: str
    noun: str
    adjective: str | None = None
    modifier: Relative | Attached | None = None


@node
class Relative:
    """As in "that danced"."""

    predicate: object


@node
class Attached:
    """As in "behind a horse"."""

    preposition: str
    object: object


@node
class Intransitive:
    verb: str
    circumstance: str | None = None


@node
class Transitive:
    verb: str
    object: object


@node
class Passive:
    verb: str
    agent: object | None = None


@node
class Control:
    """As in "refused to dance"."""

    verb: str
    complement: object


@node
class Without:
    """As in "danced without laughing"."""

    done: object
    omitted: object


@node
class Not:
    predicate: object


@node
class Joined:
    """Two noun phrases, predicates or clauses, with "and" or "or"."""

    word: str
    left: object
    right: object


@node
class Clause:
    subject: object
    predicate: object


@node
class Conditional:
    condition: Clause
    result: Clause
    condition_first: bool = True


@node
class Report:
    """As in "Mary did not know that a dog danced"."""

    verb: str
    content: Clause
    negated: bool = False


@node
class Passage:
    """Two sentences."""

    first: object
    second: object


def parts(phrase):
    """The phrases directly inside `phrase`, by field."""
    values = {field.name: getattr(phrase, field.name) for field in fields(phrase)}
    return {name: value for name, value in values.items() if is_dataclass(value)}


def within(phrase):
    """The phrase and all that it holds."""
    yield phrase
    for part in parts(phrase).values():
        yield from within(part)


def is_plain(sentence):
    """Whether a reader would take the sentence as it was built, and say it that way."""
    subject = sentence.subject if isinstance(sentence, Clause) else None
    return all(
        _is_plain(phrase) and (phrase is subject or not _has_determiner(phrase, "only"))
        for phrase in within(sentence)
    )


def _is_plain(phrase):
    match phrase:
        case Quantified(adjective="fake", modifier=modifier):
            return modifier is None  # "fake" might cover the modifier too
        case Attached(preposition, object):
            return _is_bare(object) and (preposition == "behind" or _has_determiner(object, "a"))
        case Relative(predicate):
            return not _holds(predicate, Relative, Joined, Without)
        case Transitive(_, object) | Passive(_, object) if object:
            # A phrase after the object might belong to the verb, and "not every" opens a clause.
            return not any(
                isinstance(each, Attached) or _has_determiner(each, "not every")
                for each in within(object)
            )
        case Not(predicate):
            return _can_be_denied(predicate)
        case Control(verb, complement):
            return (
                not _holds(complement, Not, Passive, Without)
                and not (isinstance(complement, Control) and _holds(complement.complement, Control))
                and (verb not in ("fail", "refuse") or _can_be_denied(complement))
            )
        case Without(done, omitted):
            return _is_simple(done) and _is_simple(omitted) and _can_be_denied(omitted)
        case Joined(_, Clause() as left, Clause() as right):
            return left != right and not any(_holds(each, Joined) for each in (left, right))
        case Joined(_, left, right):
            return left != right and all(
                (_is_bare(each) or _is_simple(each)) and not _has_determiner(each, "not every")
                for each in (left, right)
            )
        case Conditional(condition, result, condition_first):
            # A final "if" might belong to the nearest relative clause, or lie under a negation.
            return condition != result and (condition_first or _is_affirmative(result))
    return True


def _holds(phrase, *kinds):
    return any(isinstance(each, kinds) for each in within(phrase))


def _has_determiner(phrase, *determiners):
    return isinstance(phrase, Quantified) and phrase.determiner in determiners


def _is_bare(phrase):
    return isinstance(phrase, Name) or (isinstance(phrase, Quantified) and not phrase.modifier)


def _is_simple(predicate):
    return isinstance(predicate, Intransitive) or (
        isinstance(predicate, Transitive) and _is_bare(predicate.object)
    )


def _is_affirmative(clause):
    subject = clause.subject
    is_plain_subject = isinstance(subject, Name) or _has_determiner(subject, "a", "some", "every")
    return is_plain_subject and _is_simple(clause.predicate)


def _can_be_denied(predicate):
    """Some determiners escape a negation above them, and others would double it."""
    awkward = ("some", "no", *(each for each in NUMERALS if each.startswith(("at most", "fewer"))))
    return not any(
        isinstance(each, Not) or _has_determiner(each, *awkward) for each in within(predicate)
    )
