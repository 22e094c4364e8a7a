"""The edits that are planted in a sentence. Each is a pattern and what it becomes."""

from __future__ import annotations

from typing import NamedTuple


class EditKind(NamedTuple):
    """A space in a pattern matches any spacing. A replacement may refer to groups."""

    changes_meaning: bool
    rules: tuple[tuple[str, str], ...]


def _words(table: str, *, both_ways: bool = False) -> tuple[tuple[str, str], ...]:
    pairs = [" ".join(entry.split()).split(" > ") for entry in table.split(";")]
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
            less than; for example > for instance""",
            both_ways=True,
        ),
    ),
    "same modal": EditKind(
        False,
        _words(
            """must > shall; shall > must; may not > must not; You must(?! not) > You are required
            to; You may(?! not) > You are permitted to; do not > don't; does not > doesn't;
            cannot > can't"""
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

# These were written when the rules were done, and no rule may be fitted to them.
_NAME = "(?:Licensor|Licensee|Contributor|Recipient|Program|Library|Document|Work|Service)"
_DONE = "include > included|keep > kept|provide > provided|make > made|use > used|add > added"
HELD_BACK = {
    "quantifier": EditKind(
        True, _words("all > some; any > one; each > one; every > some; only > also; both > either")
    ),
    "and, or": EditKind(True, _words("and(?!/) > or; (?<!/)or > and")),
    "time or bound": EditKind(
        True,
        _words(
            """before > after; after > before; prior to > after; within > after; until > after;
            at least > at most; more than > less than; later > earlier; first > last"""
        ),
    ),
    "qualifier": EditKind(
        True,
        (
            (
                r"\b(?:reasonable|written|prominent|solely|expressly|directly|"
                r"applicable) (?=[a-z])",
                "",
            ),
            (
                r"\b(must|shall|may) (?=(?:use|include|provide|make|distribute|give) )",
                r"\1 normally ",
            ),
            (r"\bany (?=(?:claim|damages|rights|use|work|version)\b)", "any material "),
        ),
    ),
    "near word": EditKind(
        True,
        _words(
            """distribute > sell; modify > translate; copy > print; terminate > pause;
            grants > lends; publish > announce; reproduce > display; damages > costs;
            rights > powers; notice > warning; reasonable > good; remove > hide; agree > intend;
            receive > request; person > citizen; fee > fine; permission > support"""
        ),
    ),
    "capital of a term": EditKind(
        True,
        tuple(
            (rf"(?<=[a-z]) {term}\b(?!\s+[A-Z])", f" {term.lower()}")
            for term in ("Contributor", "Program", "Library", "Document", "Work", "Service")
        ),
    ),
    "exchange": EditKind(True, ((rf"\b({_NAME})\b([^.;]+?)\b(?!\1)({_NAME})\b", r"\3\2\1"),)),
    "passive": EditKind(
        False,
        tuple(
            (
                rf"\b[Yy]ou (must|may) {verb} ((?:the|a|an|"
                rf"this) (?:(?!of\b)\w+ ){{0,3}}?\w+)(?= (?:with|in|to|under|for|on) |\.$)",
                rf"\2 \1 be {done} by you",
            )
            for verb, done in (each.split(" > ") for each in _DONE.split("|"))
        ),
    ),
    "possessive": EditKind(
        False,
        (
            (
                rf"\bthe (terms|rights|name|copyright|provisions|author|title) of (the|this|"
                rf"that) ({_NAME}|License|Licence|Agreement)\b(?! [A-Z])",
                r"\2 \3's \1",
            ),
            (
                r"\b(GitHub|Recipient)['’]s ([a-z]+)(?=[,.]| (?:of|to|in|or|and|for) )",
                r"the \2 of \1",
            ),
        ),
    ),
    "relative clause": EditKind(
        False,
        (
            (r"(?<=[a-z]) (?:that|which) (?:is|are) (?=[a-z]+ed )", " "),
            (
                r"\b(rights|licenses|terms|notices|works) (?=(?:granted|contained|described|"
                r"based) )",
                r"\1 that are ",
            ),
            (r"(?<=[a-z]{4}) which (?=(?:is|are|you|contains) )", " that "),
        ),
    ),
    "order of a pair": EditKind(
        False,
        (
            (
                r"\b(terms|copy|use|rights|modify|express) (and|or) (conditions|distribute|"
                r"modify|obligations|implied|distribution)\b",
                r"\3 \2 \1",
            ),
        ),
    ),
    "noun for verb": EditKind(
        False,
        _words(
            r"""(?<=may\s)modify > make modifications to; (?<=to\s)use(?=\sthe) > make use of;
            (?<=to\s)copy(?=\sthe) > make a copy of; refers to > makes reference to;
            applies to > is applicable to; complies with > is in compliance with;
            is responsible for > has responsibility for;
            are responsible for > bear responsibility for;
            violates > is in violation of"""
        ),
    ),
    "free phrase": EditKind(
        False,
        _words(
            """such as > like; from time to time > occasionally; at your option > if you choose;
            as a whole > in its entirety; in any way > in any manner; of any kind > of any sort;
            to the extent that > insofar as; at no charge > without payment; on behalf of > for;
            is intended to > is meant to; based on > based upon;
            in connection with > in relation to; as follows > in the following way;
            make sure > ensure; even if > even where; wish to > want to"""
        ),
    ),
}
