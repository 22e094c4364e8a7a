"""A small fragment of English. Events are in the simple past, and states in the present."""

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
SYMMETRIC_VERBS = {"marry": None, "meet": None}
PROFESSIONS = ("performer", "musician", "pianist", "doctor", "surgeon")

NAMES = ("Mary", "John")
ADJECTIVES = ("hungry", "dirty", "Irish", "fake")
NON_NARROWING_ADJECTIVES = ("suspected", "alleged", "former")
APPROXIMATORS = ("almost", "nearly", "barely")
CIRCUMSTANCES = ("slowly", "happily", "in the garden")
PREPOSITIONS = ("behind", "with", "without")
CONTROL_VERBS = ("manage", "fail", "refuse", "try", "want")
REPORTING_VERBS = ("know", "believe", "doubt")

SINGULAR_DETERMINERS = ("a", "the", "every", "no", "not every")
NUMBERS = {"two": 2, "three": 3}
BOUNDS = ("", "at least ", "at most ", "exactly ", "more than ", "fewer than ")
NUMERALS = tuple(bound + number for bound in BOUNDS for number in NUMBERS)
PLAIN_DETERMINERS = (*SINGULAR_DETERMINERS, "some", "all", "most", "only")
EXISTENTIAL_DETERMINERS = ("a", "some", "no", *NUMERALS)
THE_PLURAL = "the (plural)"
# Each partitive, with the determiner that counts in the same way.
PARTITIVES = {
    "some of the": "some", "most of the": "most", "all of the": "all", "none of the": "no",
    "two of the": "two",
}  # fmt: skip

ORDER_WORDS = ("before", "after", "then")
CAUSE_WORDS = ("because", "therefore", "as a result")

# Each verb of trade, with its opposite.
TRADES = {"import": "export", "export": "import", "buy": "sell", "sell": "buy"}
GOODS = ("steel", "wheat")
ASPECTS = ("habit", "past", "occasion")

node = dataclass(frozen=True, slots=True)


@node
class Name:
    name: str


@node
class Apposed:
    """As in "John, a hungry doctor"."""

    name: str
    noun: str
    adjective: str | None = None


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
class Approximated:
    """As in "almost danced"."""

    adverb: str
    predicate: object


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
class Existence:
    """As in "There is not a dog that danced"."""

    phrase: Quantified
    negated: bool = False


@node
class Membership:
    """As in "John is a hungry doctor"."""

    name: str
    noun: str
    adjective: str | None = None
    negated: bool = False


@node
class Mutual:
    """As in "John and Mary married each other"."""

    left: object
    right: object
    verb: str
    negated: bool = False


@node
class Trade:
    """The company "imports steel" (habit), "imported steel" (past) or "the steel" (occasion)."""

    verb: str
    goods: str
    aspect: str = "habit"
    negated: bool = False


@node
class Subordinated:
    """As in "John danced before Mary laughed", or with "after" or "because"."""

    word: str
    main: object
    subordinate: object
    fronted: bool = False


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
    """Two sentences. The second may open with a `word`: "then", "therefore" or "as a result"."""

    first: object
    second: object
    word: str | None = None


CLAUSES = (Clause, Existence, Membership, Mutual, Trade)


def widest(word):
    """The word at the top of this one's family."""
    wider = (NOUNS | INTRANSITIVES | TRANSITIVES).get(word)
    return widest(wider) if wider else word


def parts(phrase):
    """The phrases directly inside `phrase`, by field."""
    values = {field.name: getattr(phrase, field.name) for field in fields(phrase)}
    return {name: value for name, value in values.items() if is_dataclass(value)}


def within(phrase):
    """The phrase and all that it holds."""
    yield phrase
    for part in parts(phrase).values():
        yield from within(part)


def holds(phrase, *kinds):
    return any(isinstance(each, kinds) for each in within(phrase))


def has_determiner(phrase, *determiners):
    return isinstance(phrase, Quantified) and phrase.determiner in determiners


def is_linked_by(sentence, words):
    return isinstance(sentence, (Subordinated, Passage)) and sentence.word in words
