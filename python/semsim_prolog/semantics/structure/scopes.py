"""The scope order of a sentence's words and operators.

Each clause is a list of items, in which an operator stands over all that follows it.
"""

from __future__ import annotations

import zlib
from itertools import groupby, pairwise

from semsim_prolog.logic import Compound, term
from semsim_prolog.parsing.tree import SUBJECTS, Node
from semsim_prolog.parsing.vocabulary import function_words
from semsim_prolog.semantics.structure.clause_items import clause_items, predication
from semsim_prolog.semantics.structure.doubts import ill_formed, is_foreign
from semsim_prolog.semantics.structure.labels import labelled_answers, possible_denials
from semsim_prolog.semantics.structure.moods import (
    answer_to,
    is_order,
    is_question,
    note_asker,
    note_steps,
)
from semsim_prolog.semantics.structure.phrase_items import phrase_items
from semsim_prolog.semantics.structure.sentence import Sentence, cue, depth, first_word, subtree
from semsim_prolog.semantics.structure.walk import (
    Items,
    Walk,
    closed,
    grouped,
)

MAX_DEPTH = 60


def note_scopes(sentence: Sentence) -> None:
    items = labelled_answers(sentence)
    if items is None and (doubt := _unreadable(sentence)):
        # Put it under an operator named by its text, so that only the same text proves it.
        sentence.warnings.append(doubt)
        whole = cue(sentence.span(*sentence.words), " ".join(w.lower for w in sentence.words))
        # Under `withheld`, not even its names are taken for granted.
        closing = (term("op", each) for each in (whole, cue(sentence.words[0], "withheld")))
        items = [*closing, *sentence.variables_of(sentence.words)]
    if items is None:
        items = _sentences(Walk(sentence, _read))
    sentence.add(term("structure", [*sentence.unplaced, *items]))
    if not _is_said_in_turns(sentence):  # there, one word stands for several events
        sentence.add(term("skeleton", _skeleton(sentence)))


def _is_said_in_turns(sentence: Sentence) -> bool:
    return "respectively" in sentence.text.lower()


def _skeleton(sentence: Sentence) -> int:
    """A digest of all but the content words. Texts that share it are built alike."""
    rest = (
        "" if word in sentence.variables and word.lemma not in function_words() else word.lemma
        for word in sentence.words
    )
    return zlib.crc32(" ".join(rest).replace("an ", "a ").encode(errors="replace"))


def _unreadable(sentence: Sentence) -> str:
    words = sentence.words
    if len(words) > MAX_DEPTH and any(depth(w) > MAX_DEPTH for w in words if not w.children):
        return "doubtful parse: the phrases nest too deeply to reason about"
    is_english = not sentence.is_in_another_script and not is_foreign(sentence)
    return "" if is_english else "not English, so nothing is proved from it"


def _sentences(walk: Walk) -> Items:
    """Each sentence under its mood. A run of orders is one order."""
    sentence = walk.sentence
    roots = [word for word in sentence.words if word.head is None]
    following = dict(pairwise(roots))
    items: Items = []
    for are_orders, run in groupby(
        roots, key=lambda root: is_order(root) and not is_question(root)
    ):
        members = list(run)
        if are_orders:
            note_steps(sentence, members)
            steps = [item for each in members for item in closed(_root(walk, each))]
            items.append(grouped([term("op", cue(members[0], "order")), *steps]))
            continue
        for root in members:
            mood: Items = []
            if root in sentence.spent:
                continue
            asks = is_question(root)
            if asks and (answer := answer_to(root, following.get(root))):
                sentence.absorb(answer, root)
                sentence.spent.add(answer)
                mood = [term("op", cue(answer))]
            elif asks:
                note_asker(sentence, root)
                mood = [term("op", cue(first_word(root), "question"))]
            items.append(grouped([*mood, *_root(walk, root)]))
    return items


def _root(walk: Walk, word: Node) -> Items:
    items = _in_turns(walk, word) if _is_said_in_turns(walk.sentence) else walk.read(word)
    words = subtree(word)
    if missed := _missed(walk.sentence, words, items):
        walk.unread.append(missed[0])
        items += walk.sentence.variables_of(missed)
    walk.unread += [each for each in words if _joins_nothing(walk.sentence, each)]
    walk.unread += possible_denials(walk.sentence, word)
    # The scope of such a word is unknown, so it covers the whole sentence.
    items[:0] = [term("op", cue(each, f"stray_{each.lemma}")) for each in walk.unread]
    walk.unread.clear()
    if flaw := ill_formed(word):
        items.insert(0, term("op", cue(flaw, "doubtful_parse")))
    return items


def _missed(sentence: Sentence, words: list[Node], items: Items) -> list[Node]:
    """Concepts that the walk did not reach. Only a wrong parse leaves any."""
    placed = _atoms(items)
    return [
        word
        for word in words
        if sentence.is_concept(word) and word not in sentence.spent
        if sentence.variables[word] not in placed
    ]


def _joins_nothing(sentence: Sentence, word: Node) -> bool:
    if word.dep != "cc" or word.head is None or word in sentence.spent or word in sentence.in_value:
        return False
    opens = not word.position or sentence.follows(word, ".", "?", "!", ";", ":", '"')
    return not opens and word.head.dep != "conj" and not word.head.child("conj", "appos")


def _atoms(items: Items) -> set[str]:
    found: set[str] = set()
    waiting: list[object] = [*items]
    for item in waiting:
        if isinstance(item, str):
            found.add(item)
        elif isinstance(item, Compound):
            waiting += item.args
        elif isinstance(item, (list, tuple)):
            waiting += item
    return found


def _in_turns(walk: Walk, root: Node) -> Items:
    """With "respectively", the clause is said once for each member of its lists."""
    words = [word for word in walk.sentence.words if root.dominates(word)]
    lists = [
        word.conjuncts()
        for word in words
        if word.dep != "conj" and word.child("conj") and word.pos not in ("VERB", "AUX")
    ]
    if not any(word.lower == "respectively" for word in words):
        return walk.read(root)
    shares_noun = any(members[0].dep in ("amod", "compound", "nmod") for members in lists)
    if shares_noun or len(lists) < 2 or len({len(members) for members in lists}) > 1:
        # The lists cannot be paired off, so only the same words in the same order will do.
        in_order = " ".join(word.lemma for word in words if word.kind)
        return [term("op", cue(walk.sentence.span(*words), in_order)), *walk.read(root)]
    turns: Items = []
    for walk.turn, (first, *others) in enumerate(zip(*lists, strict=True)):
        walk.done.clear()
        turns.append(walk.read(root))
        for other in others:
            walk.sentence.note_role(first, "respective", other)
    walk.turn = None
    return [term("each", turns)]


def _read(walk: Walk, word: Node, alone: bool) -> Items:
    if alone:
        return predication(walk, [word])
    is_verb = word.pos in ("VERB", "AUX") and word.dep not in ("amod", "compound", "prep")
    return (
        clause_items(walk, word) if is_verb or word.child(*SUBJECTS) else phrase_items(walk, word)
    )
