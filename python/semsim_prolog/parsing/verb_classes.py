"""Classes of English verbs that give their arguments the same roles, after Levin (1993)."""

from functools import lru_cache

from semsim_prolog.lexicon.wordnet import wordnet
from semsim_prolog.parsing.vocabulary import word_set

# The subject perceives, feels or knows.
EXPERIENCE = word_set(
    "see hear feel smell taste notice perceive sense know believe think understand remember "
    "forget realize realise recognize recognise doubt suspect like love hate dislike enjoy fear "
    "want wish need prefer admire adore envy miss regret hope appreciate trust desire suffer"
)
# The subject is what the statement is about, and the complement describes it.
LINKING = word_set("seem appear become remain stay look sound taste smell get turn prove grow")
# Without an object, the subject undergoes the event.
UNACCUSATIVE = word_set(
    "arrive come die fall rise happen occur exist appear disappear vanish emerge remain stay seem "
    "become belong consist lie sit stand last expire collapse drown sink grow end_up "
    "result arise differ vary originate persist perish faint get take_place"
)
# Without an object or an infinitive, the subject undergoes the event: "the door opened".
ALTERNATING = word_set(
    "open close shut break start begin end finish stop halt continue change increase decrease "
    "improve move turn roll drop burn melt freeze boil dry fill spread split crack tear bend crash "
    "explode load unlock lock ship fit hang double develop form resume restart reboot leak flood "
    "fail matter spin rotate flow go_up go_down go_on go_off"
)
# The subject is the theme even with an object, which is a measure or an equal.
MEASURING = word_set("cost weigh last measure become total equal remain")
# These take "X Y" and "Y to X" alike.
DATIVE = word_set(
    "give send hand pass lend loan sell pay offer owe show tell teach write read mail email "
    "e-mail fax forward grant award assign issue promise feed serve throw bring deliver ship "
    "provide supply submit donate rent lease refund"
)
# The object is the one addressed, when a clause or a topic says what is said.
ADDRESSING = word_set("tell ask inform remind warn advise assure notify promise teach show")
# The subject, not the object, does what the infinitive says.
SUBJECT_CONTROL = word_set("promise vow use need take have spend")
# These take an object and a bare infinitive.
CAUSATIVE = word_set("let make help")
# With an infinitive, the subject is that verb's alone: "seems to know".
RAISING = word_set("seem appear happen tend")
# "Stop X from doing": X would do it.
FROM_CONTROL = word_set("prevent stop keep ban prohibit bar discourage forbid")
# The noun carries the meaning: "make a decision".
LIGHT = word_set("make give take conduct perform carry_out undertake")

_PREPOSITIONAL = {
    "at": "look stare glance gaze laugh aim",
    "to": "look listen refer object agree adhere consent amount react subscribe",
    "for": "wait look ask search hope pay call care apply long account vote",
    "on": "depend rely focus concentrate insist work count comment decide",
    "with": "deal cope comply interfere meet consult",
    "in": "believe participate specialize specialise engage",
    "of": "approve dispose think hear dream",
    "after": "look",
    "into": "look",
}
# The preposition's object is the theme: "look at".
PREPOSITIONAL = frozenset(
    (verb, preposition) for preposition, verbs in _PREPOSITIONAL.items() for verb in verbs.split()
)

# WordNet's sentence frames in which a noun phrase follows the verb.
_OBJECT_FRAMES = frozenset((5, 8, 9, 10, 11, 14, 15, 16, 17, 18, 19, 20, 21, 24, 25, 30, 31))
_BARE_FRAMES = frozenset((1, 2, 3, 4, 12, 13, 22, 23, 27))


# Those whose subject is "somebody".
_PERSONAL_FRAMES = frozenset((2, 7, 8, 9, *range(13, 23), *range(24, 34)))
_IMPERSONAL_FRAMES = frozenset((1, 4, 5, 6, 10, 11, 12, 35))


def doer_role(verb: str) -> str:
    return "experiencer" if verb in EXPERIENCE else "agent"


@lru_cache(maxsize=20_000)
def verb_field(verb: str) -> str:
    """WordNet's broad class of the first sense, such as "motion"."""
    senses = wordnet().senses(verb, "v")
    return wordnet().lexname(senses[0]).removeprefix("verb.") if senses else ""


def transitivity(verb: str) -> float:
    """The share of the verb's uses that are in a sense that can take an object."""
    return _share_of_uses(verb, _OBJECT_FRAMES)


def intransitivity(verb: str) -> float:
    """The share that are in a sense that can do without one."""
    return _share_of_uses(verb, _BARE_FRAMES)


def takes_a_person(verb: str) -> bool:
    """Whether the verb's subject is much more often somebody than something."""
    return _share_of_uses(verb, _PERSONAL_FRAMES) - _share_of_uses(verb, _IMPERSONAL_FRAMES) > 0.2


@lru_cache(maxsize=20_000)
def _share_of_uses(verb: str, frames: frozenset[int]) -> float:
    senses = wordnet().senses(verb, "v")
    weights = [count + 1 for count in wordnet().sense_counts(verb, "v")]
    fitting = sum(
        weight
        for sense, weight in zip(senses, weights, strict=True)
        if not frames.isdisjoint(wordnet().verb_frames(sense, verb))
    )
    return fitting / sum(weights) if senses else 0.5
