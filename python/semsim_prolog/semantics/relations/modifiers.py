"""Rules for adverbs and adverbial clauses."""

from semsim_prolog.parsing import noun_classes as nouns
from semsim_prolog.parsing import vocabulary as words
from semsim_prolog.parsing.tree import Node
from semsim_prolog.semantics.relations.arguments import using
from semsim_prolog.semantics.relations.clauses import hosts, is_copula, is_infinitive, predicate_of
from semsim_prolog.semantics.relations.prepositions import phrase_links
from semsim_prolog.semantics.relations.rule import Link, Links, rule_table

_CLAUSE_RELATION = words.word_table(
    time="when whenever while before after until till once",
    cause="because since cause",
    purpose="so",
    location="where wherever",
    manner="like how",
)


def _adverb(word: Node, head: Node) -> Links:
    if not word.kind:
        yield from phrase_links(word, head)
    elif word.lemma != "not":
        for host in hosts(head):
            yield Link(_adverb_relation(word, head), host, word, "adverb")


def _adverb_relation(word: Node, head: Node) -> str:
    lemma = word.lower
    if lemma in words.TIME_ADVERBS or nouns.is_time(word):
        return "time"
    if lemma in words.PLACE_ADVERBS:
        return "location"
    if lemma == "why":
        return "cause"
    if head.pos == "VERB" or is_copula(head):
        if lemma in words.SENTENCE_ADVERBS or (lemma == "well" and word.has_word("advmod", "as")):
            return "association"
        if lemma in words.DEGREE_ADVERBS:
            return "value"
        if is_copula(head):
            return "association" if predicate_of(head) else "value"
        return "destination" if lemma in words.DIRECTION_ADVERBS else "manner"
    return "quantification" if head.pos == "NUM" else "value"


def _noun_as_adverb(word: Node, head: Node) -> Links:
    if head.kind == "m":
        relation = "quantification"
    elif head.kind == "v" and head.dep == "amod":
        relation = "agent" if head.tag == "VBN" else "theme"  # "state-owned", "man-eating"
    elif nouns.is_time(word):
        relation = "time"
    elif word.lemma == "way":
        relation = "manner"
    else:
        relation = "value" if word.pos == "NUM" or word.child("nummod") else "association"
    for host in hosts(head):
        yield Link(relation, host, word, "noun_as_adverb")


def _adverbial_clause(clause: Node, head: Node) -> Links:
    if is_infinitive(clause) and head.name == "use":
        yield from using(clause, head)
        return
    openers = (word.lower for word in clause.dependents("mark", "advmod"))
    relation = next((_CLAUSE_RELATION[word] for word in openers if word in _CLAUSE_RELATION), "")
    if not relation:
        relation = "purpose" if is_infinitive(clause) else "association"
    for host in hosts(head):
        yield Link(relation, host, clause, "adverbial_clause")
        if clause.name == "use" and clause.tag == "VBG":
            for tool in clause.dependents("dobj"):
                yield Link("instrument", host, tool, "using")


def _loose_word(word: Node, head: Node) -> Links:
    for host in hosts(head):
        yield Link("association", host, word, "loose_attachment")


RULES = rule_table(
    ("advmod neg prt", _adverb),
    ("npadvmod", _noun_as_adverb),
    ("advcl", _adverbial_clause),
    ("dep parataxis", _loose_word),
)
