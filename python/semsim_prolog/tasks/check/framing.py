"""Words that present a claim and are no part of it, and sentences that make no claim."""

import re

from semsim_prolog.documents.traced import Traced

_GIVEN = r"(?:given|provided|above|available|retrieved|supplied|original|following|news)"
_NUMBERS = r"#?\d{1,2}(?:(?:,| and|, and| &| or) (?:passage )?\d{1,2})*\b"
_KINDS = r"(?:passage|text|article|document|context|source|excerpt|snippet)s?"
_SOURCE = (
    rf"(?:(?:(?:all |both |either |any |none )(?:of )?)?(?:(?:the|this|these|those|your) )?"
    rf"(?:(?:first|second|third|last|other|two|three) )?(?:{_GIVEN} )?{_KINDS}\b"
    rf"(?: {_NUMBERS})?(?: {_GIVEN}\b)?)"
)
_INFORMATION = (
    rf"(?:(?:the )?(?:{_GIVEN} )?information|the (?:{_GIVEN} )?(?:structured |JSON )?data)"
    rf"(?: {_GIVEN})?(?: (?:in|from|by) {_SOURCE})?"
)
_SAYS = (
    r"(?:(?:state|mention|note|suggest|indicate|explain|report|describe|highlight|show|add|"
    r"emphasi[sz]e|conclude|reveal|confirm|outline|detail|list|recommend|provide|give|offer)[sd]?|"
    r"says?|discuss(?:es)?|specif(?:y|ies)|talks? about|(?:is|are) about|focus(?:es)? on)"
)
_SAID = r"(?:stated|mentioned|noted|described|explained|indicated|shown|seen|outlined|suggested)"
_CITING = (
    rf"(?:(?:according to|{_SAID} in|based (?:solely |only )?on|as per|per|as {_SAID} (?:in|by)) "
    rf"(?:{_INFORMATION}|{_SOURCE}))"
)
_THE_ANSWER = (
    r"the (?:correct |short )?answer(?: to (?:the|your) (?:\w+ )?question,?)?"
    r"(?:(?: to)? [\"“][^\"”]{0,200}[\"”])?"
)
_CONNECTIVES = (
    r"additionally|also|furthermore|moreover|however|therefore|thus|hence|overall|finally|lastly|"
    r"meanwhile|so|similarly|likewise|nevertheless|nonetheless|alternatively|specifically|notably|"
    r"first(?:ly)?|second(?:ly)?|third(?:ly)?|next|then|in (?:summary|conclusion|short|addition|"
    r"contrast|other words|particular|fact)|to (?:summari[sz]e|sum up|conclude)|for (?:example|"
    r"instance)|on the other hand|unfortunately|sure(?: thing)?|certainly|of course|okay|ok|well|"
    r"(?:I'?m |I am )?sorry|I apologi[sz]e|hello|hi"
)
_ASIDES = r"however|therefore|moreover|meanwhile|on the other hand|for example|for instance"
_OPENING = re.compile(
    rf"(?:(?:{_CONNECTIVES})[,!] |(?:but|and|therefore|thus|hence) "
    rf"|{_CITING}(?:[,:] | (?=(?:the|an?|it|there|you)\b))"
    rf"|(?:in|from) {_SOURCE}[,:] |{_SOURCE}(?: \([^)]{{0,40}}\))?(?::| [-–]) "
    rf"|{_SOURCE} (?:\w+ly |also |further |then )?{_SAYS}"
    r"(?: (?:more |some |additional )?(?:information|details) (?:on|about))?(?: that| how)?[,:]? "
    rf"|it(?: is|['’]s) (?:also )?"
    rf"(?:(?:important|worth) (?:to note|noting|mentioning)|{_SAID}) that "
    r"|(?:please )?(?:note|keep in mind) that "
    r"|(?:we|I|it) (?:can )?(?:be )?(?:conclude|infer)(?:d|red)? that "
    r"|(?:note|summary|answer|conclusion|tl;?dr|step \d+)\s?[:.-] "
    rf"|{_THE_ANSWER} is(?::| that)? "
    r"|here(?: is|['’]s| are) [^:]{0,120}: )",
    re.IGNORECASE,
)
_CITATION = re.compile(
    rf" ?[(\[](?:(?:see|from|in|refer to|source:|(?:as )?{_SAID} in) )?(?:{_CITING}|{_SOURCE})"
    rf"(?:[,;&] ?{_SOURCE})*[)\]]| ?\[\^?\d{{1,3}}(?:, ?\d{{1,3}})*\]"
    rf"|,? {_CITING}(?:,|(?=[.:;]|$))|(?<=\w), (?:{_ASIDES}),(?= )",
    re.IGNORECASE,
)
_ANSWERING = r"(?:answer|provide|determine|find|say|tell|give|help|assist|confirm|summari[sz]e)"
_NO_CLAIMS = {
    "a refusal": (
        rf"\W*(?:(?:I(?: am|['’]m)?|it(?: is|['’]s)) )?(?:unable|not able|not possible) "
        rf"to {_ANSWERING}.*"
        rf"|I (?:can(?:not|['’]t)|could(?: not|n['’]t)) {_ANSWERING}.*"
        r"|I(?: do not| don['’]t) (?:know|have (?:\w+ ){0,2}(?:information|access|context))\b.*"
        rf"|(?:{_THE_ANSWER}|(?:the|this) question) cannot be (?:determined|answered|found).*"
        r"|I(?: am|['’]m) not sure\W*|(?:I(?: am|['’]m) )?sorry\W*"
        r"|(?:there is )?(?:not enough|insufficient) (?:information|context)\b.*"
    ),
    "about the sources": (
        rf"{_SOURCE} (?:do(?:es)?|did)(?: not|n['’]t) (?:\w+ly )?"
        rf"(?:{_SAYS}|contain|include|answer|address|have)\b.*"
        rf"|(?:this|these|the) (?:information|answer|instructions|steps) (?:is|are|can be) "
        rf"(?:found|based|taken|provided|{_SAID})(?: (?:in|on|from) {_SOURCE})?\W*"
        rf"|none of {_SOURCE} .*|{_SOURCE}\W*"
        r"|there is no (?:\w+ )?information (?:provided |given )?(?:on|about|regarding)\b.*"
        r"|it is (?:difficult|hard|impossible) to (?:say|determine|answer|tell)\b.*"
        rf"|(?:there is )?no (?:\w+ )?(?:information|mention)\b.* in {_SOURCE}.*"
        rf"|.* (?:is|are) not (?:\w+ly )?(?:{_SAID}|provided|given|specified) in {_SOURCE}\W*"
    ),
    "a courtesy": (
        r"(?:sure(?: thing)?|certainly|of course|okay|ok|(?:hello|hi|hey)(?: there)?|good luck"
        r"|good (?:morning|afternoon|evening)|enjoy|(?:great|good) question|you['’]re welcome"
        r"|thanks|thank you)\W*|(?:thanks|thank you) for [^,]{0,40}"
        r"|(?:I )?hope (?:this|that|it) (?:\w+ )?(?:helps|answers|is helpful).*"
        r"|(?:please )?(?:let me know|feel free to ask)\b.*"
        r"|if you have any (?:\w+ )?questions.{0,60}"
        r"|I(?:['’]d| would|['’]m| am)(?: be)? (?:happy|glad) to help.*|I can help.*"
    ),
    "an introduction": (
        r"(?:here(?: is|['’]s| are)|below (?:is|are)) "
        r"(?:.*:\W*|(?:\w+ ){0,3}(?:summary|answer|steps|list|overview|response)\b[^,:]*)"
        r"|(?:summary|answer|conclusion|note|word count|step \d+)[\W\d]*(?:words\W*)?"
        rf"|\W*\d+ words\W*|{_THE_ANSWER} is\W*|I can answer\b.{{0,40}}"
    ),
    "a question": r".*\?\W*",
}
_NO_CLAIM = {reason: re.compile(pattern, re.IGNORECASE) for reason, pattern in _NO_CLAIMS.items()}


def unframed(sentence: Traced) -> Traced:
    """Without its citations, and without what it opens with: "According to passage 2,"."""
    sentence = _opened(sentence.replace(_CITATION, lambda _: "").strip())
    label, colon, _ = sentence.text.partition(": ")
    if colon and len(rest := _opened(sentence[len(label) + 2 :])) < len(sentence) - len(label) - 2:
        return Traced.join([sentence[: len(label) + 2], rest])
    return sentence


def _opened(sentence: Traced) -> Traced:
    while opening := _OPENING.match(sentence.text):
        sentence = sentence[opening.end() :].strip()
    return sentence


def why_no_claim(clause: str) -> str | None:
    if not any(character.isalnum() for character in clause):
        return "framing"
    return next((reason for reason, form in _NO_CLAIM.items() if form.fullmatch(clause)), None)
