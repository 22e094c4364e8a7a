"""The small words of drafting English: those that say nothing, and those that must stay."""

from semsim_prolog.parsing.vocabulary import word_set
from semsim_prolog.tasks.diff.words import Words, ending_of

MARKS = word_set(", ; : . ( ) [ ] - ' !")
# Within each of these, one word may stand for another.
VARIANTS = (
    word_set("the this that these those"),
    word_set("that which who whom"),
    word_set("is are am be"),
    word_set("was were"),
    word_set("do does"),
)
# These may come and go as a sentence is rearranged.
INERT = word_set("of by to 's been being hereby also then").union(MARKS, *VARIANTS)
MODALS = word_set("must may can will would should could might ought need")
NEGATIONS = word_set("not no never neither nor none nothing")
CONDITIONS = word_set("if unless except excluding without only when whenever where until whether")
QUANTIFIERS = word_set("any all each few most least less other")
# Under these, a stronger part can make a weaker whole.
REVERSING = (
    NEGATIONS | CONDITIONS | QUANTIFIERS | word_set("provided prohibited forbidden fail fails")
)
PREPOSITIONS = word_set("""
    before after within during from into out over under above below between through against with
    for in on at per via off up down about beyond outside inside despite as than
""")
# No other word is taken for one of these.
OPERATORS = word_set("""
    and or and/or but although however because since therefore thus so while otherwise including
    some both either more many much several same another even just always
    i me my we us our you your he him his she her it its they them their
    anyone someone everyone anything something everything whose what how why there here
    has have had did
""").union(MODALS, NEGATIONS, CONDITIONS, QUANTIFIERS, PREPOSITIONS)

_BE = word_set("is are am be was were been being")
INVARIANT_PARTICIPLES = word_set("set put let cut read held met fed led")


def passives(words: Words) -> list[int]:
    """The position of each "by" that follows a form of "be" and a participle, before any stop."""
    found, stage = [], 0
    for n, word in enumerate(words):
        if word.key in _BE or word.key in ".;":
            stage = word.key in _BE
        elif stage and (ending_of(word.key) == "ed" or word.key in INVARIANT_PARTICIPLES):
            stage = 2
        elif stage == 2 and word.key == "by":
            found.append(n)
    return found
