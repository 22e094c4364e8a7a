"""What a relation rule is, and the table that holds them all."""

from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeAlias

from semsim_prolog.parsing.tree import Node


class Link(NamedTuple):
    """`relation` holds from `head` to `dependent`, says the rule named `rule`."""

    relation: str
    head: Node
    dependent: Node
    rule: str


Links: TypeAlias = Iterator[Link]
Rule: TypeAlias = Callable[[Node, Node], Links]


def rule_table(*rules: tuple[str, Rule]) -> dict[str, Rule]:
    """Each rule under each of its dependency labels. It is called with a word and its head."""
    return {label: rule for labels, rule in rules for label in labels.split()}
