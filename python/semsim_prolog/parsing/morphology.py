"""Parts of speech and lemmas, from Penn tags and WordNet."""

import unicodedata
from functools import lru_cache

from semsim_prolog.lexicon.wordnet import wordnet
from semsim_prolog.parsing.tree import Node
from semsim_prolog.parsing.vocabulary import WEEKDAYS, word_table

_POS = word_table(
    NOUN="NN NNS $",
    PROPN="NNP NNPS",
    VERB="VB VBD VBG VBN VBP VBZ",
    AUX="MD",
    ADJ="JJ JJR JJS AFX",
    ADV="RB RBR RBS WRB",
    PRON="PRP PRP$ WP WP$ EX",
    DET="DT PDT WDT",
    ADP="IN RP",
    PART="TO POS",
    CCONJ="CC",
    NUM="CD",
    INTJ="UH",
    SYM="SYM",
    X="FW XX ADD LS",
)
_WORDNET_POS = {"NOUN": "n", "VERB": "v", "AUX": "v", "ADJ": "a", "ADV": "r"}
_UNINFLECTED_TAGS = frozenset(("NN", "JJ", "RB", "WRB", "AFX", "MD"))

_PRONOUN_LEMMAS = word_table(
    i="me my mine myself",
    you="your yours yourself yourselves",
    he="him his himself",
    she="her hers herself",
    it="its itself",
    we="us our ours ourselves 's",
    they="them their theirs themselves",
    who="whom whose",
)
_VERB_LEMMAS = word_table(
    be="be am is are was were been being 'm 're 's ai",
    have="have has had having 've",
    do="do does did done doing",
    can="ca",
    will="wo 'll",
    shall="sha",
    would="'d",
)
_KEPT_AS_WRITTEN = frozenset(("more", "most", "less", "least", "data", "media", "people"))


def describe(word: Node) -> None:
    """Set `pos` and `lemma` from the word's tag and label."""
    word.pos, word.lemma = _analysis(word.lower, word.tag)
    if word.pos == "VERB":
        if word.dep in ("aux", "auxpass") or word.lemma == "be":
            word.pos = "AUX"
        if (
            word.dep == "aux"
            and word.head
            and word.head.tag == "VBN"
            and word.lower in ("'s", "'d")
        ):
            word.lemma = "have"
    elif word.pos == "DET" and word.dep not in ("det", "predet", "preconj"):
        word.pos = "PRON"
    elif word.pos == "ADP" and word.dep == "mark":
        word.pos = "SCONJ"


@lru_cache(maxsize=50_000)
def _analysis(lower: str, tag: str) -> tuple[str, str]:
    pos = _POS.get(tag, "PUNCT")
    if not any(map(str.isalnum, lower)):
        if lower == "%" or (tag == "$" and unicodedata.category(lower[0]) == "Sc"):
            return "NOUN", lower
        return (pos if pos in ("PART", "CCONJ", "SYM", "ADP", "PUNCT") else "SYM"), lower
    if lower in ("not", "n't"):
        return "PART", "not"
    if pos == "PUNCT":
        return "X", lower
    if pos == "PRON":
        return pos, _PRONOUN_LEMMAS.get(lower, lower)
    if pos in ("VERB", "AUX") and lower in _VERB_LEMMAS:
        return pos, _VERB_LEMMAS[lower]
    if lower.endswith(".") and lower.count(".") == 1:
        return pos, lower[:-1]
    if tag == "NNPS" or (tag == "NNP" and lower in WEEKDAYS):
        return pos, _singular_name(lower)
    if pos not in _WORDNET_POS or lower in _KEPT_AS_WRITTEN:
        return pos, lower
    return pos, _lemma(lower, tag, _WORDNET_POS[pos])


def _lemma(lower: str, tag: str, pos: str) -> str:
    if "-" in lower and wordnet().base_forms(lower.replace("-", ""), pos):
        lower = lower.replace("-", "")
    if tag in _UNINFLECTED_TAGS:
        return lower
    bases = wordnet().base_forms(lower, pos)
    if not bases:
        return _regular_stem(lower, tag)
    if tag in ("VB", "VBP") and lower in bases:
        return lower
    best = max(bases, key=lambda base: (uses(base, pos), base != lower))
    # "Found" and "saw" are verbs of their own, but not when tagged as past forms.
    others = [base for base in bases if base != lower]
    if best == lower and others and (pos != "n" or uses(others[0], pos) * 4 > uses(lower, pos)):
        return others[0]
    return best


def _singular_name(lower: str) -> str:
    """Cut the ending of "Mondays", but not of "Netherlands"."""
    bases = wordnet().base_forms(lower, "n")
    return max(bases, key=lambda base: uses(base, "n"), default=lower)


def _regular_stem(lower: str, tag: str) -> str:
    """For words that WordNet lacks."""
    if tag in ("NNS", "VBZ") and len(lower) > 3 and lower[-1] == "s" and lower[-2] not in "su":
        if lower.endswith("ies"):
            return lower[:-3] + "y"
        return lower[:-2] if lower.endswith(("sses", "xes", "ches", "shes")) else lower[:-1]
    ending = {"VBG": "ing", "VBD": "ed", "VBN": "ed"}.get(tag)
    if ending and lower.endswith(ending) and len(lower) > len(ending) + 2:
        stem = lower.removesuffix(ending)
        for candidate in (stem, stem + "e", stem[:-1]):
            if wordnet().senses(candidate, "n"):
                return candidate
        return stem + "e" if stem.endswith(("is", "iz", "at")) else stem
    return lower


@lru_cache(maxsize=50_000)
def uses(lemma: str, pos: str) -> int:
    """How often WordNet's tagged texts use the word, plus one for each of its senses."""
    counts = wordnet().sense_counts(lemma, pos)
    return sum(counts) + len(counts)
