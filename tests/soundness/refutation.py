"""The worlds that refute a claim about two sentences.

- A bare numeral means "at least". A contradiction may also rest on reading it as "exactly".
- With `same_subject`, it may also rest on the subject "a dog" being the only dog, as it does in
  captions of one picture: "A dog danced", "A dog did not dance".
"""

from .meaning import Ground, Reading
from .syntax import CAUSE_WORDS, ORDER_WORDS, Existence, is_linked_by, widest, within
from .worlds import outside


def against_entailment(premise, conclusion):
    """The worlds in which the premise is true and the conclusion is not."""
    given, claimed, granted = _read((premise, conclusion))
    return given & outside(claimed) & granted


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
        before_asserts=all(is_linked_by(each, ORDER_WORDS) for each in pair),
    )
    reading = Reading(ground)
    if any(is_linked_by(each, CAUSE_WORDS) for each in pair):
        # Which causes are the same depends on all that the pair presupposes, so gather that first.
        for sentence in pair:
            reading.said(sentence)
    return (*map(reading.said, pair), ground.granted)
