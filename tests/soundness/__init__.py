"""Verdicts held to meaning: no small world may disagree with an entailment or a contradiction.

syntax       the words and constructions
ambiguity    which sentences have one reading
grammar      random sentences of the core, and the edits that make a pair
topics       grammars that each add a construction, with its near misses
generation   seeded pairs, from each topic in turn
worlds       many small worlds at once
meaning      the worlds in which a sentence is true
links        the same for order and cause
refutation   the worlds that refute a claim about a pair
description  a world in words
phrases      each construction as words that depend on one another
trees        a sentence's text and correct tree, and its logic form without the parser
trial        the product's verdicts against all that
"""
