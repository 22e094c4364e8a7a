"""Opposites by their affixes, everyday ones that WordNet lacks, and which leave no middle."""

from __future__ import annotations

from itertools import groupby, product
from operator import itemgetter

_NEGATING = ("un", "non", "non-", "non_")
# These also begin many words that negate nothing: inform, display, depart.
_SOMETIMES_NEGATING = ("in", "im", "il", "ir", "dis", "de", "ab")
_OPPOSED_PREFIXES = (
    ("en", "de"), ("in", "de"), ("in", "out"), ("in", "ex"), ("im", "ex"), ("over", "under"),
    ("up", "down"), ("pre", "post"), ("hyper", "hypo"), ("max", "min"), ("pro", "anti"),
    ("on", "off"), ("white", "black"), ("allow", "block"),
)  # fmt: skip
_SHORTEST_STEM = 4
_CLOSE = 0.6


def _pairs(table: str) -> frozenset[tuple[str, str]]:
    """Each line sets every word before the slash against every word after it."""
    sides = (line.split("/") for line in table.strip().splitlines())
    pairs = [pair for left, right in sides for pair in product(left.split(), right.split())]
    return frozenset([*pairs, *((b, a) for a, b in pairs)])


_COMPLEMENTARY = _pairs("""
    true / false
    right correct / wrong
    alive living / dead
    present / absent missing
    open / closed shut
    on / off
    online / offline
    guilty / innocent
    awake / asleep
    safe / dangerous
    same identical / different
    married / single
    public / private
    odd / even
    occupied / vacant
    pass succeed / fail
    accept approve / reject
    allow permit / forbid prohibit ban disallow
    include / exclude omit
    remember / forget
    agree / disagree
    inside indoors / outside outdoors
""")
_CONTRARY = _pairs("""
    support back endorse favor favour / oppose
    accept approve grant allow permit authorize authorise / reject deny refuse decline block veto
    confirm admit / deny
    confirm / cancel
    add insert create install / remove delete
    create build / destroy demolish
    start begin launch resume / stop end halt finish pause suspend
    show reveal display / hide conceal
    raise increase boost / cut reduce lower decrease slash
    rise increase grow climb gain jump surge soar / fall drop decline decrease shrink sink plunge
    expand grow / shrink contract
    improve / worsen deteriorate degrade
    help benefit / harm hurt hinder
    cause / prevent
    praise / criticize criticise condemn blame
    love like enjoy / hate dislike
    win gain find / lose
    join enter arrive / leave exit quit depart
    hire / dismiss sack
    convict / acquit
    arrest detain capture / release free
    deposit / withdraw
    credit / debit
    heat warm / cool chill
    freeze / melt thaw
    absorb / emit release
    attack / defend
    speed_up accelerate / slow slow_down
    profit gain / loss
    success / failure
    ally friend / enemy
    high / low
    more / less fewer few
    cheap free / expensive
    easy simple / hard difficult
    full / empty
    new / old
    first / last
    next / previous last
    best / worst
    better / worse
    up / down
    in / out
    left / right
    east / west
    north / south
    sleep / wake awake wake_up
    support confirm prove / refute disprove
    protect / endanger threaten neglect
    manual / automatic
    manually / automatically
    temporary / permanent
    login / logout
    uphold / overturn reverse quash
    enact introduce impose / repeal abolish lift scrap
    grant issue / revoke withdraw
    accept / cancel
    keep retain save / discard delete drop
    save / waste spend
    appoint hire recruit / fire dismiss sack lay_off
    promote / demote
    reward / punish penalize penalise
    agree / refuse object
    obey follow / violate ignore disobey
    comply / violate breach
    meet make catch / miss
    open / close shut shut_down
    start / shut_down terminate abort
    connect attach link / disconnect detach separate
    merge unite join / split divide separate
    lengthen extend / shorten
    enlarge widen expand / reduce narrow
    strengthen / weaken undermine
    stimulate trigger activate / inhibit suppress
    relieve ease alleviate / aggravate worsen
    fix repair / break damage
    recover / deteriorate
    advance / retreat postpone delay
    attract / repel deter
    push / pull
    fill / empty drain
    ask / answer
    appear / vanish
    live survive / die
    surplus / deficit shortage
    asset / liability
    income revenue / expense
    victory win / defeat loss
    increase rise growth / decrease decline drop fall reduction
    advantage benefit / drawback
    approval acceptance / rejection refusal denial
    arrival / departure
    start beginning / end
    top / bottom
    front / back rear
    entrance entry / exit
    peace / war
    good great excellent / bad poor terrible awful
    happy glad pleased satisfied / sad angry upset disappointed
    polite friendly kind / rude hostile
    fast quick rapid / slow
    quickly rapidly fast / slowly
    big large huge / small little tiny
    long tall / short
    loud noisy / quiet silent
    clean / dirty
    fresh / stale
    real genuine / fake
    simple / complex complicated
    common / rare
    healthy / sick ill
    benign / malignant
    harmless beneficial / harmful
    busy / idle
    earlier / later
    early / late
    free / paid
    above over / below under
    before / after
    forward forwards / backward backwards back
""")
_LISTED = {
    word: frozenset(other for _, other in pairs)
    for word, pairs in groupby(sorted(_CONTRARY | _COMPLEMENTARY), key=itemgetter(0))
}


def opposite_marks(word: str) -> tuple[str, ...]:
    """Two words that are opposite by the lists or by their affixes have one of these in common."""
    stem = word.removesuffix("less")
    return word, word[-_SHORTEST_STEM:], stem, f"{stem}ful", *_LISTED.get(word, ())


def is_listed_opposite(a: str, b: str) -> bool:
    return b in _LISTED.get(a, ())


def is_opposite_by_affix(a: str, b: str, cosine: float) -> bool:
    """Whether the words differ by a negating affix, or by two opposed ones."""
    short, long = sorted((a, b), key=len)
    if len(short) >= _SHORTEST_STEM and long.endswith(short):
        prefix = long.removesuffix(short)
        return prefix in _NEGATING or (prefix in _SOMETIMES_NEGATING and cosine >= _CLOSE)
    if long.endswith("less") and len(short) > 2:  # not "unless"
        return long.removesuffix("less") in (short, short.removesuffix("ful"))
    return a[-_SHORTEST_STEM:] == b[-_SHORTEST_STEM:] and any(
        one.startswith(left) and other == right + one.removeprefix(left)
        for one, other in ((a, b), (b, a))
        for left, right in _OPPOSED_PREFIXES
    )


def is_complementary(of_states: bool, a: str, b: str) -> bool:
    """Whether one of two opposites must hold. "Unlock" undoes "lock" and does not deny it."""
    short, long = sorted((a, b), key=len)
    negated = long == f"{short}less" or (
        long.endswith(short) and long.removesuffix(short) in _NEGATING + _SOMETIMES_NEGATING
    )
    return (a, b) in _COMPLEMENTARY or (of_states and (negated or {a, b} == {"open", "close"}))
