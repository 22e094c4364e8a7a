"""Code, and text in another language, which only the same words support."""

from __future__ import annotations

import re
from collections.abc import Iterator

from semsim_prolog.documents import Document, Sentence
from semsim_prolog.parsing.vocabulary import function_words
from semsim_prolog.semantics.reader import text_status
from semsim_prolog.tasks.check.claims import Statement
from semsim_prolog.tasks.check.evidence import Sources
from semsim_prolog.tasks.check.findings import Claim
from semsim_prolog.tasks.check.framing import answer, lemma_terms
from semsim_prolog.tasks.context_facts import form_of
from semsim_prolog.tasks.placed import Clash

_PROMPT = re.compile(r"^(?:\$|>>>) ")
_QUOTES = {"`": "`", '"': '"', "'": "'", "“": "”"}
_BEFORE = re.compile(r"(?:^|: |\b(?P<word>\w+) )$")
_AFTER = re.compile(r"[.,;]?$|[.,;] | (?P<word>[a-z]+) ")
_RUNNING = ("run", "running", "use", "using", "type", "enter", "execute", "command")


def verbatim_claim(statement: Statement, text: Document, sources: Sources) -> Claim:
    """A command that one side warns against and the other does not is unsupported."""
    sentence, place = statement.sentence, statement.place
    unfounded = Claim(place, statement.text, "unsupported", None, 0.0, missing=(place,))
    if sentence.block.kind == "code":
        is_warning = _is_warned_of(sentence, text)
        found = [*_uses(_command(sentence), sources)]
    else:
        same = sources.same_line(sentence)
        is_warning, found = False, [(same, False)] if same else []
    for each, warns in found:
        if warns == is_warning:
            return Claim(place, statement.text, "supported", "proved", 1.0, (each.place,))
    if not found:
        return unfounded
    side = "the text" if is_warning else "the source"
    clash = Clash("negation", found[0][0].place, place, f"only {side} warns against it")
    return Claim(place, statement.text, "unsupported", None, 0.0, (clash.a,), (clash,))


def _command(line: Sentence) -> str:
    return _PROMPT.sub("", line.text.strip())


def _uses(command: str, sources: Sources) -> Iterator[tuple[Sentence, bool]]:
    """Each line or sentence that has the whole command, and whether it is a warning."""
    for document in sources.documents:
        for each in document.sentences:
            if command not in each.own_text:
                continue
            if _command(each) == command:
                yield each, _is_warned_of(each, document)
            elif each.block.kind != "code" and _is_whole(command, each):
                before, _, after = each.text.partition(command)
                before, after = before.rstrip("`"), after.lstrip("`")
                yield each, _warns(f"{before}this{after}", len(before))


def _is_whole(command: str, sentence: Sentence) -> bool:
    """Not the "pip install acme" of "pip install acme-client"."""
    before, _, after = sentence.own_text.partition(command)
    start, end = sentence.own[len(before) : len(before) + len(command)].extent()
    written = sentence.block.origin.text
    if closing := _QUOTES.get(written[start - 1 : start]):
        return written[end : end + 1] == closing
    if written.count("`", sentence.block.place.start, start) % 2 or " " not in command:
        return False
    ends = _BEFORE.search(before), _AFTER.match(after)
    words = function_words() | {*_RUNNING, ""}
    return all(found and (found["word"] or "").lower() in words for found in ends)


def _is_warned_of(line: Sentence, document: Document) -> bool:
    """By the sentence that leads its block of code."""
    lead = document.previous.get(line)
    while lead and lead.block.kind == "code":
        lead = document.previous.get(lead)
    if lead is None:
        return False
    points_on = lead.own_text.endswith(":") or re.search(r"\b(?:this|following|below)\b", lead.text)
    return bool(points_on or lead.block.kind == "heading") and _warns(lead.own_text, None)


def _warns(text: str, at: int | None) -> bool:
    if text_status(text) != "ok":
        return False
    tokens = form_of(text).tokens
    position = next((t.position for t in tokens if at is not None and t.end > at), "below")
    return bool(answer("warns_against", lemma_terms(tokens), position) == "true")
