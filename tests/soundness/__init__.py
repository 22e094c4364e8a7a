"""Verdicts held to meaning: no small world may disagree with an entailment or a contradiction.

syntax      the grammar's words and constructions, and which sentences have one reading
generation  seeded sentences, and pairs that differ by a few edits
worlds      many small worlds at once
meaning     the worlds in which a sentence is true, and counter-examples
trees       a sentence's text and correct tree, and its logic form without the parser
trial       the product's verdicts against all that
"""
