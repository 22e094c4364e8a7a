"""The worlds in which two clauses stand in an order, or one is the cause of the other.

- Both sentences speak of one occasion, so each party does each kind of thing at one moment.
- "Q after P" and "P. Then Q." assert P, and say of the time after it that Q. So "John did not dance
  after Mary laughed" leaves open that he danced earlier.
- "P before Q" is "Q after P". The grammar has no verb, such as "die", that could avert Q.
- "Q because P", "P. Therefore Q." and "P. As a result, Q." assert both, and that P explains Q.
  Only an equivalent clause may replace either. To be fined because one drove fast is not to be
  fined because one drove, and to walk slowly because of the ice is not to walk because of it.
  A cause says nothing of time here, so an effect may seem to come before it.
"""

from dataclasses import replace

from .syntax import Passage, Subordinated
from .worlds import MOMENTS, explains, outside


def truth(sentence, reading):
    match sentence:
        case Subordinated("before", main, later):
            return _before(main, later, reading)
        case Subordinated("after", main, earlier) | Passage(earlier, main, "then"):
            return _after(main, earlier, reading)
        case Subordinated("because", effect, cause) | Passage(cause, effect):
            reason, result = (reading.truth(it) & reading.ground.granted for it in (cause, effect))
            return reason & result & explains(reason, result)


def _before(main, later, reading):
    return _beyond(main, later, reading, MOMENTS[::-1])


def _after(main, earlier, reading):
    return _beyond(main, earlier, reading, MOMENTS)


def _beyond(main, landmark, reading, moments):
    """Where `main` holds of the moments that are left once the landmark's events are all met."""
    found = passed = 0
    for count in range(1, len(moments) + 1):
        met = replace(reading, moments=moments[:count]).truth(landmark)
        found |= met & outside(passed) & replace(reading, moments=moments[count:]).truth(main)
        passed |= met
    return found
