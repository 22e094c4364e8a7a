"""The edits that are planted in a sentence. Each is a pattern and what it becomes."""

from __future__ import annotations

from typing import NamedTuple


class EditKind(NamedTuple):
    """A space in a pattern matches any spacing. A replacement may refer to groups."""

    changes_meaning: bool
    rules: tuple[tuple[str, str], ...]


def _words(table: str, *, both_ways: bool = False) -> tuple[tuple[str, str], ...]:
    pairs = [entry.strip().split(" > ") for entry in table.split(";")]
    pairs += [[b, a] for a, b in pairs if both_ways]
    return tuple((rf"(?<![\w'’-]){old}(?![\w'’-])", new) for old, new in pairs)


_PLAIN = r"[^,;:.()]"

TUNED_ON = {
    "modal": EditKind(
        True,
        _words(
            """must(?! not) > may; shall(?! not) > may; may(?! not) > must; must > should;
            will > may; can > must; MUST(?! NOT) > MAY; may not > need not"""
        ),
    ),
    "number": EditKind(
        True,
        (
            (r"\b(\d+)(?= (?:days|months|years|words|copies|lines))", r"1\1"),
            *_words(
                "one > two; two > three; three > five; four > six; ten > twenty; days > months"
            ),
        ),
    ),
    "negation": EditKind(
        True,
        (
            (r"\b(may|must|shall|will|does|do|is|are) not\b", r"\1"),
            (r"\b(may|must|shall|will|is|are)\b(?! not)", r"\1 not"),
            *_words("without > with; no > some"),
        ),
    ),
    "party": EditKind(
        True,
        _words(
            """Licensor > Licensee; Recipient > Contributor; Initial Developer > Contributor;
            your > our; you must > we must; You may > We may; GitHub > the User""",
            both_ways=True,
        ),
    ),
    "condition": EditKind(
        True,
        (
            (rf", (?:provided that|if|so long as|as long as) {_PLAIN}+(?=\.$)", ""),
            (rf"^If {_PLAIN}+, (?:then )?you\b", "You"),
            (r"(?<=[a-z])\.$", ", if the other party agrees in writing."),
            *_words("if > unless; If > Unless; only if > if"),
        ),
    ),
    "exception": EditKind(
        True,
        (
            (rf",? (?:except|unless|other than) {_PLAIN}+", ""),
            (r"(?<=[a-z])\.$", ", except in an emergency."),
            *_words("including > excluding"),
        ),
    ),
    "deleted clause": EditKind(
        True, ((rf", (?:and|but|or) {_PLAIN}{{20,}}(?=\.$)", ""), (r" \([a-z][^()]{15,}\)", ""))
    ),
    "legalese": EditKind(
        False,
        _words(
            """if > in the event that; before > prior to; after > subsequent to; under this >
            pursuant to this; in accordance with > according to; with respect to > regarding;
            provided that > on condition that; only > solely; at least > no
            less than; for example > for instance""".replace("\n           ", ""),
            both_ways=True,
        ),
    ),
    "same modal": EditKind(
        False,
        _words(
            """must > shall; shall > must; may not > must not; You must(?! not) > You are required
            to; You may(?! not) > You are permitted to; do not > don't; does not > doesn't;
            cannot > can't""".replace("\n           ", "")
        ),
    ),
    "synonym": EditKind(
        False,
        _words(
            """obtain > get; modify > alter; notify > inform; retain > keep; additional > extra;
            permitted > allowed; choose > select; entire > whole; portion > part; terminate > end;
            provide > supply; attempt > try; changes > alterations; ensure > make sure;
            reasonable > sensible; contains > includes; receive > get; apply > pertain;
            identify > name; publish > issue; whole > entire; correct > right; intended > meant"""
        ),
    ),
    "number in words": EditKind(
        False,
        (
            *_words("30 days > thirty days; 60 days > sixty (60) days; 90 days > ninety days"),
            *_words("one year > 12 months; three years > 3 years; four years > 48 months"),
            *_words("five > 5; ten > 10; 100 > one hundred; 25 > twenty-five"),
        ),
    ),
    "clause order": EditKind(
        False,
        (
            (r"^If ([^,;:]+), (?:then )?you ([^;:]+)\.$", r"You \2 if \1."),
            (r"^If ([^,;:]+), (?:then )?the ([^;:]+)\.$", r"The \2 if \1."),
            (rf"^You ({_PLAIN}+),? if ({_PLAIN}+)\.$", r"If \2, you \1."),
            (rf"^We ({_PLAIN}+) (?:at any time)\.$", r"At any time, we \1."),
        ),
    ),
    "split": EditKind(
        False,
        (
            (rf"^((?:You|We|The) {_PLAIN}{{25,}}), and you ", r"\1. You "),
            (rf"^((?:You|We|The) {_PLAIN}{{25,}}), and the ", r"\1. The "),
            (rf"^({_PLAIN}{{25,}}); the ", r"\1. The "),
        ),
    ),
}

HELD_BACK: dict[str, EditKind] = {}
