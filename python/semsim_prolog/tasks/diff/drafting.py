"""The words of drafting English: which say the same, which say nothing, and which must stay."""

from semsim_prolog.parsing.vocabulary import word_set
from semsim_prolog.tasks.diff.words import Respelling

# Each line has a plain phrase, and then others that mean the same wherever they stand.
_SAME = """
a | an
not | n't
can not | cannot | ca n't
will not | wo n't
are | 're
have | 've
will | 'll
must | shall | is required to | are required to | is obliged to | are obliged to
must | is obligated to | are obligated to | shall be required to | shall be obliged to
must not | shall not | may not | sha n't | is not permitted to | are not permitted to
must not | is not allowed to | are not allowed to
may | is permitted to | are permitted to | is allowed to | are allowed to | is entitled to
may | are entitled to | has the right to | have the right to | shall be entitled to
may | shall have the right to | shall be permitted to | is free to | are free to
can | is able to | are able to
means | shall mean
if | in the event that | on condition that | on the condition that
in case of | in the event of
as long as | so long as
provided that | providing that
unless | except if
except | except for | with the exception of | save for
before | prior to | previous to
after | subsequent to
until | till | until such time as
while | whilst
among | amongst
on | upon
toward | towards
during | in the course of
to | in order to | so as to
so that | in order that
because | due to the fact that | for the reason that | owing to the fact that
because of | due to | owing to | by reason of | on account of | as a result of
although | though | even though | despite the fact that
despite | in spite of | notwithstanding
regardless of | irrespective of
instead of | in lieu of | in place of
under | pursuant to | in accordance with
regarding | with regard to | with respect to | in respect of | in regard to | concerning
relating to | related to | pertaining to | in relation to
by | by means of | by way of
at least | no less than | not less than | no fewer than | not fewer than | a minimum of
at most | no more than | not more than | a maximum of
more than | in excess of
no later than | not later than | on or before
each | every | each and every
any | any and all
only | solely
anyone | anybody
someone | somebody
everyone | everybody
no one | nobody
whether | whether or not
also | in addition , | additionally , | furthermore , | moreover ,
and | as well as | &
for example | for instance | e.g.
that is | i.e.
including without limitation | including but not limited to | including , but not limited to ,
including without limitation | including , without limitation , | including , but not limited to
set out | set forth
void | null and void
terms | terms and conditions
now | at this time | at the present time
annually | yearly | per annum | per year
% | percent | per cent
"""
plainly = Respelling(
    {
        phrase: plain
        for line in _SAME.strip().splitlines()
        for plain, *others in [line.split(" | ")]
        for phrase in others
    }
)


MARKS = word_set(", ; : . ( ) [ ] - ' !")
# Within each of these, one word may stand for another.
VARIANTS = (
    word_set("the this that these those such said"),
    word_set("that which who whom"),
    word_set("is are am be"),
    word_set("was were"),
    word_set("do does"),
)
# These may come and go as a sentence is rearranged.
INERT = word_set("a of by to 's been being hereby also then").union(MARKS, *VARIANTS)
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
    and or but although however because since therefore thus so while otherwise including
    some both either more many much several same another even just always
    i me my we us our you your he him his she her it its they them their
    anyone someone everyone anything something everything whose what how why there here
    has have had did
""").union(MODALS, NEGATIONS, CONDITIONS, QUANTIFIERS, PREPOSITIONS)
