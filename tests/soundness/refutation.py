"""The worlds that refute a claim about two sentences.

- A bare numeral means "at least". A contradiction may also rest on reading it as "exactly".
- With `same_subject`, it may also rest on the subject "a dog" being the only dog, as it does in
  captions of one picture: "A dog danced", "A dog did not dance".
- With `same_groups`, "the Irish surgeons" of one sentence are "the doctors" of the other, as a
  reader takes them to be.
"""

from itertools import product

from .meaning import Ground, Reading
from .syntax import CAUSE_WORDS, THE_PLURAL, Existence, has_determiner, is_linked_by, widest, within
from .worlds import EVERYWHERE, outside


def against_entailment(premise, conclusion, same_groups=False):
    """The worlds in which the premise is true and the conclusion is not."""
    given, claimed, granted = _read((premise, conclusion))
    if same_groups:
        granted &= _with_same_groups(premise, conclusion)
    return given & outside(claimed) & granted


def _with_same_groups(a, b):
    reading, agreeing = Reading(Ground()), EVERYWHERE
    groups = [[it for it in within(each) if has_determiner(it, THE_PLURAL)] for each in (a, b)]
    for own, other in product(*groups):
        if (
            own not in groups[1]
            and other not in groups[0]
            and widest(own.noun) == widest(other.noun)
        ):
            for in_own, in_other in zip(*map(reading.restrictor, (own, other)), strict=True):
                agreeing &= outside(in_own ^ in_other)
    return agreeing


def against_contradiction(a, b, same_subject=False):
    """The worlds in which both are true, provided that there are some on each reading."""
    loose, exact = (
        first & second & granted
        for first, second, granted in (_read((a, b)), _read((a, b), "exactly", same_subject))
    )
    return loose and exact


def _read(pair, bare_numeral="at least", same_subject=False):
    sought = [it.phrase for each in pair for it in within(each) if isinstance(it, Existence)]
    ground = Ground(
        bare_numeral,
        same_subject,
        kinds_in_question=tuple(widest(phrase.noun) for phrase in sought),
    )
    reading = Reading(ground)
    if any(is_linked_by(each, CAUSE_WORDS) for each in pair):
        # Which causes are the same depends on all that the pair presupposes, so gather that first.
        for sentence in pair:
            reading.said(sentence)
    return (*map(reading.said, pair), ground.granted)
