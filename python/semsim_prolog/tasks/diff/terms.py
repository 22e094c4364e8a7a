"""The terms that a document defines, and those that were renamed throughout."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby

from semsim_prolog.documents import Sentence
from semsim_prolog.lexicon.wordnet import wordnet
from semsim_prolog.prover.revisions import may_rename
from semsim_prolog.tasks.diff.changes import Renaming
from semsim_prolog.tasks.diff.words import (
    Respelling,
    Words,
    edits_between,
    keys,
    stem_of,
    touches,
    words_in,
)

_QUOTED = r"""["“‘'«]([^\W\d_][\w-]*(?: [\w-]+){0,5})(?:\(s\))?[,.]?["”’'»]"""
_NAMES = rf"{_QUOTED}(?:,? \(?(?:and |or )?(?:an? |the )?{_QUOTED}\)?){{0,4}}"
_MEANS = r"(?:shall |will )?(?:means?|refers? to|denotes?|ha(?:s|ve) the meaning)\b"
_IS = r"(?:is|are|includes?|represents?)\b"
_DEFINITION = re.compile(
    rf'{_NAMES}(?=[^"“”.]{{0,60}}? {_MEANS})'
    rf'|^(?:An? |The )?{_NAMES}(?= ?[:–—]|[^"“”.]{{0,40}}? {_IS})'
    rf"|(?:\(|\b(?:called|hereinafter|referred to as) )(?:[a-z]+,? ){{0,5}}{_NAMES}(?! \w)"
)
_UNQUOTED = re.compile(rf"((?:[A-Z][\w-]* ){{0,4}}[A-Z][\w-]*) {_MEANS}")
_ARTICLE = re.compile(r"^(?:The|This|An?) (?=[A-Z])")
_ROLES = {f"noun.{kind}" for kind in ("person", "group", "artifact", "communication")}


class Terms:
    """`names` has the defined terms, `defined` the first that each sentence defines, and
    `capitalised` the stems of the words whose capital makes them a term."""

    def __init__(self, sentences: Mapping[Sentence, Words]) -> None:
        self._sentences = sentences
        definitions = {each: _defined_in(each.own_text) for each in sentences}
        self.defined = {each: names[0] for each, names in definitions.items() if names}
        self.names = names = {name for names in definitions.values() for name in names}
        runs = Counter(run for words in sentences.values() for run in _capitalised(words))
        habitual = {run for run, count in runs.items() if count > 1}
        labels = names | {name for name in habitual if name.endswith(" Party") or _is_role(name)}
        self.renamable = labels - {
            _numbers(name)[1] for name in labels if _numbers(name)[0] == name
        }
        self.capitalised = {
            stem_of(word.key)
            for name in names | habitual
            for word in words_in(name)
            if word.text[0].isupper()
        }

    def defined_by(self, sentences: Iterable[Sentence]) -> str | None:
        """The term that one of these defines, itself or as an item of the definition."""
        for sentence in sentences:
            while sentence not in self.defined and sentence.lead:
                sentence = sentence.lead
            if sentence in self.defined:
                return self.defined[sentence]
        return None

    def mentions(self, names: Iterable[str]) -> dict[str, list[Sentence]]:
        """The sentence of each mention of each name. Amid capitals, a word may be no term."""
        found = defaultdict(list)
        finder = _Finder(names)
        for sentence, words in self._sentences.items():
            for where, name in finder.find(words):
                if name.isupper() or not words[where.start].text.isupper():
                    found[name].append(sentence)
        return found


def renamed_terms(old: Terms, new: Terms, pairs: Iterable[tuple[Words, Words]]) -> list[Renaming]:
    """Terms that only one version uses, where one mostly stands in the place of the other."""
    gone = old.renamable - new.renamable
    come = new.renamable - old.renamable
    if not gone or not come:
        return []
    names = old.renamable | new.renamable
    uses = old.mentions(names), new.mentions(names)
    finders = _Finder(gone - uses[1].keys()), _Finder(come - uses[0].keys())
    votes: Counter[tuple[str, str]] = Counter()
    for before, after in pairs:
        olds, news = [*finders[0].find(before)], [*finders[1].find(after)]
        for edit in edits_between(keys(before), keys(after)) if olds and news else ():
            replaced = [name for where, name in olds if touches(where, edit.old)]
            replacing = [name for where, name in news if touches(where, edit.new)]
            votes.update(zip(replaced, replacing, strict=False))
    rivals = Counter[str]()
    for pair, count in votes.items():
        rivals.update(dict.fromkeys(pair, count))
    renamed = [
        Renaming(a, b, count)
        for (a, b), count in votes.items()
        if count > 1
        and 2 * count > max(rivals[a], rivals[b], min(len(uses[0][a]), len(uses[1][b])))
        and a.casefold() != b.casefold()
        and may_rename(_lemmas(a), _lemmas(b), is_defined=a in old.names and b in new.names)
    ]
    return [each for each in renamed if not _follows_from(each, renamed)]


def _lemmas(name: str) -> list[str]:
    return _numbers(name)[0].lower().split()


def _follows_from(longer: Renaming, renamed: list[Renaming]) -> bool:
    """As "Supplier Tools" becomes "Vendor Tools" when "Supplier" becomes "Vendor"."""
    rename = renaming(each for each in renamed if each != longer)
    return keys(rename(words_in(longer.old))) == keys(rename(words_in(longer.new)))


def renaming(renamed: Iterable[Renaming]) -> Respelling:
    """Gives both names of each term one spelling, whichever version is the older."""
    spellings: dict[str, str] = {}
    for old, new, _ in renamed:
        spellings |= dict(zip(_forms(max(old, new)), _forms(min(old, new)), strict=True))
    return Respelling(spellings)


class _Finder:
    def __init__(self, names: Iterable[str]) -> None:
        self._names = sorted(names)
        forms = {form: str(n) for n, name in enumerate(self._names) for form in _forms(name)}
        self._forms = Respelling(forms)

    def find(self, words: Words) -> Iterator[tuple[range, str]]:
        for where, (number,) in self._forms.find(words):
            yield where, self._names[int(number.text)]


def _forms(name: str) -> list[str]:
    """Singular and plural, in capitals, at the start of a sentence, and as written."""
    return [
        spelling
        for form in _numbers(name)
        for spelling in (form.upper(), form[0].upper() + form[1:], form)
    ]


def _numbers(name: str) -> tuple[str, str]:
    """The singular and the plural."""
    head = name.rpartition(" ")[2]
    stem = stem_of(head.lower())
    if name.endswith("s") and stem != head.lower():
        return name.removesuffix(head) + head[0] + stem[1:], name
    return name, re.sub(r"(?<=[^aeiou])y$", "ie", name) + "s"


def _defined_in(text: str) -> list[str]:
    names = [name for found in _DEFINITION.finditer(text) for name in re.findall(_QUOTED, found[0])]
    if unquoted := _UNQUOTED.match(text):
        names.append(unquoted[1])
    return [_ARTICLE.sub("", name) for name in names if name not in ("This", "That", "It")]


def _capitalised(words: Words) -> Iterator[str]:
    """Runs of words with capitals, in a sentence that has others."""
    if any(word.text.islower() for word in words):
        for titled, run in groupby(words[1:], lambda word: word.text.istitle()):
            if titled:
                yield " ".join(word.text for word in run)


def _is_role(name: str) -> bool:
    """A common noun such as "Supplier". "Delaware" and "Monday" are facts, and not labels."""
    senses = wordnet().lemma_senses(name.lower(), "n")[:1]
    return any(
        wordnet().lexname(sense) in _ROLES
        and not wordnet().related(sense, "instance_hypernym")
        and not _as_adjective(name)
        for sense in senses
    )


def _as_adjective(name: str) -> tuple[int, ...]:
    """Languages and peoples, such as "French", are also adjectives that pertain to a place."""
    return tuple(
        place
        for sense in wordnet().senses(name.lower(), "a")[:1]
        for place in wordnet().related_by_words(sense, "pertainym")
    )
