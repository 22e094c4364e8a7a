"""Runs the rules over a tree, and turns what they find into links between concepts."""

from semsim_prolog.parsing.tree import SUBJECTS, Node, Words
from semsim_prolog.semantics.relations import arguments, modifiers, nominals, prepositions
from semsim_prolog.semantics.relations.clauses import concept_for
from semsim_prolog.semantics.relations.rule import Link, Links

_RULES = arguments.RULES | nominals.RULES | prepositions.RULES | modifiers.RULES
# What an adjective on a light verb's noun says of the verb: "a quick decision".
_ON_VERB = {"adjective": "manner"}
# These rules reach a noun from below, so its conjuncts are not theirs.
_NOT_SHARED = ("partitive", "participle", "passive_participle", "relative_gap", "relative_adverb")
_STANDING_ALONE = ("conj", "intj", "punct", "meta")
# In "a large group of people", the group is large.
_ON_AMOUNT_ITSELF = ("partitive", "number", "adjective", "quantifier", "adverb")


def links_of(words: Words) -> Links:
    """At most one link from a head to a dependent: the first that a rule finds."""
    linked: set[tuple[int, int]] = set()
    for relation, head, phrase, rule in _found(words):
        owner = concept_for(head, through_amounts=rule not in _ON_AMOUNT_ITSELF)
        if owner is None:
            continue
        if head.pos == "NOUN" and owner.kind == "v":
            relation = _ON_VERB.get(rule, relation)
        for member in [phrase] if rule in _NOT_SHARED else _sharing(phrase):
            dependent = concept_for(member, through_amounts=rule != "partitive")
            if dependent is None or dependent is owner:
                continue
            if (owner.position, dependent.position) not in linked:
                linked.add((owner.position, dependent.position))
                yield Link(relation, owner, dependent, rule if member is phrase else f"{rule}+and")
    yield from _loose_ends(words, linked)


def _found(words: Words) -> Links:
    for word in words:
        if word.kind == "v":
            yield from arguments.verb_links(word)
        rule = _RULES.get(word.dep)
        if rule is not None and word.head is not None:
            yield from rule(word, word.head)


def _loose_ends(words: Words, linked: set[tuple[int, int]]) -> Links:
    """A concept that no rule reached still hangs on the nearest concept above it."""
    reached = {position for pair in linked for position in pair}
    for word in words:
        if word.kind and word.position not in reached and word.dep not in _STANDING_ALONE:
            above = word.head
            while above is not None and not above.kind:
                above = above.head
            if above is not None and word.lemma != "not":
                yield Link("association", above, word, "loose_attachment")


def _sharing(phrase: Node) -> list[Node]:
    """The conjuncts that have the same role as the first. Prepositions have their own."""
    if not phrase.children or (phrase.pos == "ADP" and not phrase.kind):
        return [phrase]
    is_clause = phrase.pos in ("VERB", "AUX")
    return [
        member
        for member in phrase.conjuncts()
        if member is phrase or is_clause or not (member.child(*SUBJECTS) or member.pos == "AUX")
    ]
