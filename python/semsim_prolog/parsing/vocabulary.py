"""Closed classes of English words, as lemmas. Operators are in the Prolog lexicon."""

from functools import cache

from semsim_prolog.lexicon.word_classes import word_class


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


def word_table(**words_of: str) -> dict[str, str]:
    """From each word to the keyword that it is listed under."""
    return {word: key for key, words in words_of.items() for word in words.split()}


MONTH_NAMES = (
    "january", "february", "march", "april", "may", "june", "july", "august", "september",
    "october", "november", "december",
)  # fmt: skip
_DAY_NAMES = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
# Each spelling of a month or a weekday, with its number from 1.
MONTH_OF = {name: n for n, month in enumerate(MONTH_NAMES, 1) for name in (month, month[:3])}
MONTH_OF["sept"] = 9
WEEKDAY_OF = {name: n for n, day in enumerate(_DAY_NAMES, 1) for name in (day, f"{day}s", day[:3])}
WEEKDAY_OF |= {"tues": 2, "weds": 3, "thur": 4, "thurs": 4}
MONTHS = frozenset(MONTH_OF)
# Outside a date, these are more often plain words.
WEEKDAYS = frozenset(WEEKDAY_OF) - word_set("wed weds sat sun")
ORDINALS = word_set(
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
)
TITLES = word_set(
    "mr mrs ms miss dr prof professor sir lord lady president senator sen rep gov governor judge "
    "minister secretary gen col lt sgt capt rev pope mayor"
)

SOMEONE = word_set("someone somebody anyone anybody everyone everybody nobody")
SOMETHING = word_set("something anything everything nothing")
PERSONAL_PRONOUNS = word_set("i you he she we they who whoever u") | SOMEONE
RELATIVE_PRONOUNS = word_set("who which that")

# "A group of people" is about the people.
AMOUNTS = word_set(
    "lot plenty couple pair dozen hundred thousand million billion number amount majority % "
    "percent quarter third group bunch crowd herd flock pack handful pile stack piece slice bit "
    "sheet loaf cup glass bottle bowl spoonful chunk kind sort type variety series"
)
PARTS = word_set(
    "part top bottom side edge end front back middle centre center corner surface base tip core "
    "section portion component member rest inside outside"
)

TIME_ADVERBS = word_set(
    "now then today tomorrow yesterday tonight soon later earlier early late already still yet "
    "again always never ever often sometimes usually rarely seldom frequently occasionally once "
    "twice recently currently previously formerly immediately eventually finally ago before "
    "afterwards afterward daily weekly monthly annually yearly hourly overnight forever lately "
    "when whenever meanwhile since long longer anymore initially originally shortly regularly "
    "constantly first next last asap temporarily permanently promptly"
)
PLACE_ADVERBS = word_set(
    "here there where wherever everywhere anywhere somewhere nowhere elsewhere outside inside "
    "outdoors indoors upstairs downstairs abroad overseas nearby above below underwater overhead "
    "online locally worldwide downtown underground offshore behind"
)
DIRECTION_ADVERBS = word_set(
    "home away back up down forward forwards backward backwards upward upwards downward downwards "
    "north south east west uphill downhill out in off around across over along ahead"
)
DEGREE_ADVERBS = word_set(
    "highly greatly totally completely entirely fully partly partially slightly somewhat much more "
    "most less least very enough far further barely hardly extremely thoroughly"
)
# These comment on a statement, and say nothing of how a thing is done.
SENTENCE_ADVERBS = word_set(
    "also just only even really actually so too however therefore thus maybe perhaps probably "
    "possibly certainly definitely apparently allegedly reportedly obviously simply basically "
    "unfortunately fortunately hopefully anyway otherwise instead indeed rather almost nearly "
    "please though either else surely clearly truly honestly generally especially mostly likely "
    "absolutely essentially merely nevertheless moreover furthermore kindly quite at all"
)

_GRAMMATICAL_WORDS = word_set(
    "a an the this that these those another such not n't 's etc etc. me my you your yours he him "
    "his she her hers it its we us our ours they them their theirs myself yourself himself "
    "herself itself ourselves themselves others who whom whose which what why how whoever "
    "whatever wherever else am is are was were be been has have had do does did ai oh ok hi hey"
)
LEGAL_FORMS = word_set(
    "inc incorporated corp corporation co ltd limited llc llp plc gmbh ag sa nv bv pty"
)


@cache
def quantity_words() -> frozenset[str]:
    """Quantifiers that can stand without their noun, as in "some of the tests"."""
    return (word_class("determiner") - {"every", "no"}) | word_set("more half enough")


@cache
def function_words() -> frozenset[str]:
    """Words that WordNet lacks, or lists as something else ("us", "who", "a")."""
    return word_class("function_word") | quantity_words() | SOMEONE | SOMETHING | _GRAMMATICAL_WORDS
