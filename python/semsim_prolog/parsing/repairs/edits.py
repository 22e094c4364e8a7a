"""Changes to a tree that several repairs make."""

from semsim_prolog.parsing.tree import Node


def make_subject(verb: Node) -> Node:
    """The verb was parsed as the head of the noun phrase, so it holds the noun's modifiers."""
    noun = verb.dependents("compound")[-1]
    for child in verb.dependents("det", "amod", "poss", "nummod", "compound", "nmod"):
        if child.position < noun.position:
            child.attach(noun, child.dep)
    noun.dep = "nsubj"
    return noun
