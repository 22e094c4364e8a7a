"""Set phrases with one wording each: questions' openings, dates, a drafter's precautions."""

from __future__ import annotations

import re

from semsim_prolog.documents.abbreviations import looks_abbreviated
from semsim_prolog.parsing.rewriting import Edit, Normalised, edited, replaced
from semsim_prolog.parsing.vocabulary import TITLES

_PRECAUTION = re.compile(
    r"(?<=including),? (?:but not limited to|without limitation),?(?= \w)", re.IGNORECASE
)
_THE_CASE = re.compile(r"(?:(?<=[Ii]t is )|(?<=[Ii]t is not ))the case(?= that )")
_DAY = r"\d\d? [A-Z][a-z]+ |[A-Z][a-z]+ \d\d?, "
_SHORT_DAY = re.compile(r"\b(Mon|Tues?|Wed|Thu(?:rs?)?|Fri|Sat|Sun)\b(?:\.(?! [A-Z]|$))?")
# "Sat" and "Sun" are days after such a word, or beside another day.
_SHORT_DAYS = re.compile(
    rf"\b(?:(?:on|every|until|next|last) |{_SHORT_DAY.pattern}(?:, | ?- ?| (?:and|or|to|&) ))+"
    rf"{_SHORT_DAY.pattern}(?! [A-Z])"
)
_DAY_ENDINGS = {"Tue": "sday", "Wed": "nesday", "Thu": "rsday", "Sat": "urday"}
# The parser would end a clause at the first stop of "Assoc. Prof. Rao".
_BEFORE_A_TITLE = re.compile(
    rf"\b([A-Z][a-z]{{1,5}})\.(?= (?=[A-Z])(?i:{'|'.join(sorted(TITLES))})\. [A-Z])"
)
_LIFE = re.compile(
    rf"(?<=[a-z])(?P<open> \()(?P<day>{_DAY})?(?P<first>\d{{4}})(?P<dash> ?--? ?)"
    rf"(?:{_DAY})?(?P<last>\d{{4}})(?P<close>\),?) was an? "
)
_SHORTEST_LIFE = 25
_REQUEST = re.compile(
    r"(?:(?:please )?(?:(?:can|could|would) you (?:please )?)?(?:tell me|show me|let me know)"
    r"|(?:can|could) you (?:please )?explain|do you know"
    r"|i(?: want| need|'d like| would like) to know|i wonder|i was wondering),? "
    r"(?:(?:if|whether) |(?=(?:how|what|when|where|which|who|why) ))(?=[^.?!]*[.?]$)",
    re.IGNORECASE,
)
_OPENINGS = [
    (re.compile(rf"(?:{opening})(?= [^.?!]*[.?]$)", re.IGNORECASE), wording)
    for opening, wording in (
        (r"(?:at )?what time(?= (?:do|does|did|will|can|should|is the|are) )", "When"),
        (r"for what reason|how come", "Why"),
        (r"in what way", "How"),
        (r"how (?:can|could|should) i", "How do I"),
        (r"where can i", "Where do I"),
        (r"which(?= (?!of\b|ones?\b))", "What"),
        (r"whom", "Who"),
        (r"what are some(?: of the(?= \w+est\b| most\b))?", "What are"),
        (r"what(?:'s| is| are) the (?:way|steps|procedure|process) to", "How to"),
        (r"is there (?:a|any) way to", "Is it possible to"),
        (r"what(?= (?:do|does|did|will) .* cost\W$)", "How much"),
    )
]
_PRICE = re.compile(
    r"what(?:'s| is)( the (?:cost|price) of)?"
    r"(?=(?: [\w-]+){1,5}(?P<ending>(?(1)|'s (?:cost|price))[.?])$)",
    re.IGNORECASE,
)
_MAY_ASK = re.compile(
    r"(?:at|for|in|how|what|which|where|whom|is|please|can|could|would|tell|show|let|do|i)\b", re.I
)


def with_set_phrases(source: Normalised) -> Normalised:
    """`source` ends in one stop. A request to be told something becomes the question itself."""
    result = replaced(source, _PRECAUTION, lambda _: "")
    result = replaced(result, _THE_CASE, lambda _: "true")
    if ". " in result.text:
        titles = (t for t in _BEFORE_A_TITLE.finditer(result.text) if looks_abbreviated(t[1]))
        result = edited(result, (Edit(*title.span(), title[1]) for title in titles))
    if _SHORT_DAY.search(result.text):
        runs = [range(*run.span()) for run in _SHORT_DAYS.finditer(result.text)]
        days = (d for d in _SHORT_DAY.finditer(result.text) if any(d.start() in r for r in runs))
        result = edited(result, (Edit(*day.span(), _in_full(day[1][:3])) for day in days))
    if "(" in result.text:
        result = edited(result, (e for life in _LIFE.finditer(result.text) for e in _spelt(life)))
    if not _MAY_ASK.match(result.text):
        return result
    if request := _REQUEST.match(result.text):
        result = _asked(result, request, "")
    if price := _PRICE.match(result.text):
        edits = Edit(*price.span(), "How much does"), Edit(*price.span("ending"), " cost?")
        return edited(result, edits)
    for opening, wording in _OPENINGS:
        if found := opening.match(result.text):
            return _asked(result, found, wording)
    return result


def _in_full(day: str) -> str:
    return day + _DAY_ENDINGS.get(day, "day")


def _spelt(life: re.Match[str]) -> list[Edit]:
    """ "(1820-1891) was" gives a birth and a death. Years alone must span more than a term."""
    if life["day"] is None and int(life["last"]) - int(life["first"]) < _SHORTEST_LIFE:
        return []
    at = "on" if life["day"] else "in"
    wording = {"open": f", who was born {at} ", "dash": f" and died {at} ", "close": ","}
    return [Edit(*life.span(mark), words) for mark, words in wording.items()]


def _asked(source: Normalised, opening: re.Match[str], wording: str) -> Normalised:
    size = len(source.text)
    return edited(source, [Edit(*opening.span(), wording), Edit(size - 1, size, "?")])
