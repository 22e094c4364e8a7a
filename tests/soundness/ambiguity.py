"""Which sentences a reader would take as they were built, and say that way."""

from .syntax import (
    CAUSE_WORDS,
    CLAUSES,
    EXISTENTIAL_DETERMINERS,
    NUMERALS,
    PARTITIVES,
    PROFESSIONS,
    SYMMETRIC_VERBS,
    THE_PLURAL,
    Apposed,
    Approximated,
    Attached,
    Clause,
    Conditional,
    Control,
    Existence,
    Intransitive,
    Joined,
    Membership,
    Mutual,
    Name,
    Not,
    Passage,
    Passive,
    Quantified,
    Relative,
    Report,
    Subordinated,
    Trade,
    Transitive,
    Without,
    has_determiner,
    holds,
    parts,
    within,
)

_UPPER_BOUNDS = tuple(each for each in NUMERALS if each.startswith(("at most", "fewer")))
_NEGATIVE = ("no", "none of the")
_LIMITING = ("not every", "only", *_UPPER_BOUNDS, *(it for it in NUMERALS if "exactly" in it))


def is_plain(sentence):
    subject = sentence.subject if isinstance(sentence, Clause) else None
    return all(
        _is_plain(phrase)
        and _joins_only_clauses(phrase)
        and not _leaves_all_or_any_open(phrase)
        and not _leaves_groups_open(phrase)
        and not _may_refer_back(phrase)
        and (phrase is subject or not has_determiner(phrase, "only"))
        for phrase in within(sentence)
    )


def _is_plain(phrase):
    match phrase:
        case Quantified(adjective="fake", modifier=modifier):
            return modifier is None  # "fake" might cover the modifier too
        case (
            Quantified(_, noun, "former")
            | Apposed(_, noun, "former")
            | Membership(_, noun, "former")
        ):
            return noun in PROFESSIONS
        case Attached(preposition, object):
            return _is_bare(object) and (preposition == "behind" or has_determiner(object, "a"))
        case Relative(predicate):
            # An apposition there might describe the whole phrase.
            return not holds(predicate, Relative, Joined, Without, Apposed)
        case Passive(verb) if verb in SYMMETRIC_VERBS:
            return False  # one is married by a priest, and met by a host
        case Transitive(_, object) | Passive(_, object) if object:
            # A phrase after the object might belong to the verb, and "not every" opens a clause.
            return not any(
                isinstance(each, Attached) or has_determiner(each, "not every")
                for each in within(object)
            )
        case Not(predicate):
            # "Did not nearly" may mean "was far from".
            return _can_be_denied(predicate) and not holds(predicate, Approximated)
        case Approximated(_, predicate):
            return _is_one_verb(predicate) and _can_be_denied(predicate)
        case Control(verb, complement):
            return (
                not holds(complement, Not, Passive, Without, Approximated)
                and not (isinstance(complement, Control) and holds(complement.complement, Control))
                and (verb not in ("fail", "refuse") or _can_be_denied(complement))
            )
        case Without(done, omitted):
            return _is_simple(done) and _is_simple(omitted) and _can_be_denied(omitted)
        case Joined(_, Trade(goods=goods, aspect="past"), Trade(goods=same, aspect="occasion")) if (
            goods == same
        ):
            return False  # "the wheat" would be the wheat that was just spoken of
        case Joined(_, left, right) if isinstance(left, CLAUSES):
            # "Kissed John, a doctor, and ..." might be a list.
            is_list = isinstance(left, Clause) and holds(left.predicate, Apposed)
            return left != right and not (is_list or holds(left, Joined) or holds(right, Joined))
        case Joined(_, left, right) if has_determiner(left, *PARTITIVES) and _is_definite(right):
            return False  # "most of" might cover both
        case Joined(_, left, right):
            return left != right and all(
                (_is_bare(each) or _is_simple(each)) and not has_determiner(each, "not every")
                for each in (left, right)
            )
        case Existence(things, negated):
            return has_determiner(things, *EXISTENTIAL_DETERMINERS) and not (
                negated and _resists_denial(things)
            )
        case Mutual(left, right):
            # Of larger groups, it is not said who did it to whom.
            return left != right and _is_one_thing(left) and _is_one_thing(right)
        case Conditional(condition, result, condition_first):
            # A final "if" might belong to the nearest relative clause, or lie under a negation.
            return condition != result and (condition_first or _is_affirmative(result))
        case Subordinated(word, main, subordinate, fronted):
            return main != subordinate and _is_plain_link(word, main, subordinate, fronted)
        case Passage(first, second, word) if word:
            are_events = _reports_event(first) and _reports_event(second)
            return first != second and (word in CAUSE_WORDS or are_events)
    return True


def _is_plain_link(word, main, subordinate, fronted):
    if word == "because":
        return fronted or _reports_event(main)  # "did not dance because" has two readings
    # "Danced after Mary and a dog laughed" might be two main clauses.
    splits = not fronted and (isinstance(subordinate, Mutual) or holds(subordinate, Joined))
    return _can_be_dated(main) and _reports_event(subordinate) and not splits


def _joins_only_clauses(phrase):
    """Where one compound holds another, nothing marks which word joins what."""
    if isinstance(phrase, Passage) and not phrase.word:
        return not any(isinstance(each, Passage) for each in parts(phrase).values())
    inner = parts(phrase).values()
    is_compound = isinstance(phrase, (Conditional, Report, Subordinated, Passage)) or (
        isinstance(phrase, Joined) and any(holds(each, *CLAUSES) for each in inner)
    )
    return not is_compound or all(isinstance(each, CLAUSES) for each in inner)


def _leaves_all_or_any_open(phrase):
    """In "At most two doctors kissed the dogs", one who kissed some may or may not count."""
    match phrase:
        case Clause(subject, predicate):
            limiting = (*_LIMITING, *_NEGATIVE) if isinstance(subject, Joined) else _LIMITING
            return _uses(predicate, THE_PLURAL) and _uses(subject, *limiting)
        case Existence(things):
            return has_determiner(things, *_LIMITING) and _uses(things, THE_PLURAL)
        case Report(verb, content, negated):
            return verb != "know" and (negated or verb == "doubt") and _uses(content, THE_PLURAL)
    return False


def _may_refer_back(phrase):
    """A reader takes "the horses" for horses that the sentence has already spoken of."""
    nouns = [each for each in within(phrase) if isinstance(each, Quantified)]
    return any(
        has_determiner(later, THE_PLURAL) and earlier.noun == later.noun and earlier != later
        for at, later in enumerate(nouns)
        for earlier in nouns[:at]
    )


def _leaves_groups_open(phrase):
    """A group acts as one or one by one: "A surgeon was praised by the horses" allows both."""
    match phrase:
        case Clause(Quantified() as subject, Passive(_, agent)) if agent:
            is_group = [has_determiner(it, THE_PLURAL, "two of the") for it in (subject, agent)]
            return any(is_group) and not (_is_definite(subject) and _is_definite(agent))
        case Clause(Quantified() as subject, Transitive(_, Quantified() as object)):
            is_one_group = subject.noun == object.noun  # "most of the dogs chased the dogs"
            return is_one_group and _uses(phrase, THE_PLURAL)
    return False


def _uses(phrase, *determiners):
    return any(has_determiner(each, *determiners) for each in within(phrase))


def _is_bare(phrase):
    return isinstance(phrase, Name) or (isinstance(phrase, Quantified) and not phrase.modifier)


def _is_definite(phrase):
    return isinstance(phrase, Name) or has_determiner(phrase, "the", THE_PLURAL)


def _is_one_thing(phrase):
    return isinstance(phrase, Name) or (has_determiner(phrase, "a", "the") and _is_bare(phrase))


def _is_simple(predicate):
    return isinstance(predicate, Intransitive) or (
        isinstance(predicate, Transitive) and _is_bare(predicate.object)
    )


def _is_one_verb(predicate):
    if isinstance(predicate, Passive):
        return predicate.agent is None or _is_bare(predicate.agent)
    return _is_simple(predicate)


def _is_affirmative(clause):
    if not isinstance(clause, Clause):
        return False
    subject = clause.subject
    is_plain_subject = isinstance(subject, Name) or has_determiner(subject, "a", "some", "every")
    return is_plain_subject and _is_simple(clause.predicate)


def _can_be_dated(clause):
    """With a second verb in the predicate, "before" might date either."""
    match clause:
        case Clause(_, Not(predicate)) | Clause(_, predicate):
            return _is_one_verb(predicate)
    return isinstance(clause, Mutual)


def _reports_event(clause):
    """What did not happen has no time, so nothing is before or after it."""
    denies = holds(clause, Not) or getattr(clause, "negated", False)
    return _can_be_dated(clause) and not denies and not _uses(clause, *_NEGATIVE, *_LIMITING)


def _resists_denial(phrase):
    """Some determiners escape a negation above them, and others would double it."""
    return has_determiner(phrase, "some", "some of the", "two of the", *_NEGATIVE, *_UPPER_BOUNDS)


def _can_be_denied(predicate):
    return not any(isinstance(each, Not) or _resists_denial(each) for each in within(predicate))
