"""Which CSS declarations win on each element. Only the page's own styles count: none is fetched."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import tinycss2
from selectolax.lexbor import LexborHTMLParser, LexborNode, SelectolaxError
from tinycss2.ast import Node

from semsim_prolog.documents.formats.html.looks import ALIASES, PROPERTIES, may_hide

_LEGACY_PSEUDO_ELEMENTS = ("before", "after", "first-line", "first-letter")
# States that a reader brings about with the mouse or the keyboard.
_ACTIONS = ("hover", "active", "focus", "focus-within", "focus-visible", "target", "checked")
# Lexbor misses ancestors that ":is(div)" matches, and finds them for "*:is(div)".
_UNTYPED = re.compile(r"(?<![^\s>+~(,])(?=:(?:is|not|where|has)\()")
_SCREEN = re.compile(r"(?:only )?(?:screen|all)|not print|")
_OTHER_MEDIUM = re.compile(r"(?:only )?(?:print|speech)\b.*|not (?:screen|all)")


class Declaration(NamedTuple):
    name: str
    value: str
    important: bool


class Rule(NamedTuple):
    """`part` is `before`, `after` or empty. `needs` has the ids and classes that must exist."""

    selector: str
    part: str
    specificity: tuple[int, ...]
    needs: frozenset[str]
    declarations: Sequence[Declaration]


def rules_in(tree: LexborHTMLParser) -> list[Rule]:
    rules: list[Rule] = []
    for sheet in tree.css("style"):
        if media := _media(sheet.attributes.get("media") or ""):
            contents = tinycss2.parse_stylesheet(sheet.text(), True, True)
            rules += _rules(contents, "", media == "sometimes", layered=False)
    return rules


def rules_that_may_match(tree: LexborHTMLParser, rules: Sequence[Rule]) -> list[Rule]:
    """A framework's stylesheet has thousands of rules for classes that the page never uses."""
    names: set[str] = set()
    for element in tree.css("[class], [id]") if rules else ():
        names.update(f"{element.attrs.get('class')} {element.id}".lower().split())
    return [rule for rule in rules if rule.needs <= names]


class Cascade:
    def __init__(self, tree: LexborHTMLParser, rules: Sequence[Rule]) -> None:
        self._matched: dict[tuple[int, str], list[Rule]] = defaultdict(list)
        for rule in sorted(rules, key=lambda rule: rule.specificity):
            try:
                elements = tree.css(_UNTYPED.sub("*", rule.selector))
            except SelectolaxError:  # A browser also passes over a selector that it does not know.
                continue
            for element in elements:
                self._matched[element.mem_id, rule.part].append(rule)

    def of(self, element: LexborNode, part: str = "") -> dict[str, str]:
        rules = self._matched.get((element.mem_id, part), ())
        declarations = [each for rule in rules for each in rule.declarations]
        if not part and (inline := element.attrs.get("style")):
            declarations += _inline(inline)
        declarations.sort(key=lambda each: each.important)
        return {name: value for name, value, _ in declarations}


@lru_cache(maxsize=1024)
def _inline(style: str) -> list[Declaration]:
    return _declarations(tinycss2.parse_blocks_contents(style, True, True))


def _declarations(nodes: Iterable[Node]) -> list[Declaration]:
    found = []
    for node in nodes:
        name = ALIASES.get(node.lower_name, node.lower_name) if node.type == "declaration" else ""
        if name in PROPERTIES:
            value = tinycss2.serialize(t for t in node.value if t.type != "comment").strip()
            value = value if name == "content" else value.lower()
            found.append(Declaration(name, value, node.important))
    return found


def _media(query: str) -> str:
    """Whether it holds on a screen: `always`, `sometimes`, or empty for never."""
    queries = [" ".join(each.split()) for each in query.lower().split(",")]
    if any(map(_SCREEN.fullmatch, queries)):
        return "always"
    return "" if all(map(_OTHER_MEDIUM.fullmatch, queries)) else "sometimes"


def _rules(nodes: list[Node], parent: str, sometimes: bool, *, layered: bool) -> Iterator[Rule]:
    """What is hidden only on some screens is seen on others, so such a rule never hides."""
    declarations = [d for d in _declarations(nodes) if not (sometimes and may_hide(*d[:2]))]
    if parent and declarations:
        for selector in _selectors(tinycss2.parse_component_value_list(parent, True)):
            yield from _selector_rules(selector, declarations, layered)
    for node in nodes:
        if node.type not in ("qualified-rule", "at-rule") or node.content is None:
            continue
        prelude = tinycss2.serialize(node.prelude)
        contents = tinycss2.parse_blocks_contents(node.content, True, True)
        if node.type == "qualified-rule":
            whole = _nested(node.prelude, parent) if parent else prelude
            yield from _rules(contents, whole, sometimes, layered=layered)
        elif node.lower_at_keyword == "layer":
            yield from _rules(contents, parent, sometimes, layered=True)
        elif node.lower_at_keyword in ("supports", "container"):
            yield from _rules(contents, parent, True, layered=layered)
        elif node.lower_at_keyword == "media" and (media := _media(prelude)):
            yield from _rules(contents, parent, sometimes or media != "always", layered=layered)


def _nested(prelude: list[Node], parent: str) -> str:
    """Each selector names its parent once, or else deep nesting would double it at each level."""
    selectors = [tinycss2.serialize(each) for each in _selectors(prelude)]
    whole = (each if "&" in each else f"& {each}" for each in selectors)
    return ",".join(each.replace("&", f":is({parent})", 1) for each in whole)[:10_000]


def _selectors(tokens: list[Node]) -> list[list[Node]]:
    selectors: list[list[Node]] = [[]]
    for token in tokens:
        if token == ",":
            selectors.append([])
        else:
            selectors[-1].append(token)
    return selectors


def _selector_rules(
    tokens: list[Node], declarations: list[Declaration], layered: bool
) -> Iterator[Rule]:
    """The selector as it stands, and again for what it shows once the reader has acted."""
    needs = frozenset(
        token.value.lower()
        for before, token in zip([None, *tokens], tokens, strict=False)
        if token.type == "hash" or (token.type == "ident" and before == ".")
    )
    specificity = (not layered, *_specificity(tokens))
    selector, part = tinycss2.serialize(tokens).strip(), ""
    if generated := re.search(r"::?(before|after)$", selector, re.IGNORECASE):
        selector, part = f"{selector[: generated.start()]}:not(:not(*))", generated[1].lower()
    # Lexbor's own :checked misses an attribute that has no value.
    at_rest = selector.replace(":checked", ":is([checked],[selected])")
    yield Rule(at_rest, part, specificity, needs, declarations)
    acted = re.sub(rf"(?<![\\(]):(?:{'|'.join(_ACTIONS)})(?![\w-])", ":not(:not(*))", selector)
    showing = [
        each
        for each in declarations
        if each.name in ("display", "visibility", "opacity", "max-height", "height")
        and not may_hide(each.name, each.value)
    ]
    if acted != selector and showing and not part:
        yield Rule(acted, part, specificity, needs, showing)


def _specificity(tokens: list[Node]) -> tuple[int, int, int]:
    ids = classes = tags = 0
    for before, token in zip([None, *tokens], tokens, strict=False):
        if token.type == "hash":
            ids += 1
        elif token.type == "function" and token.lower_name in ("is", "not", "has"):
            inner = max(map(_specificity, _selectors(token.arguments)))
            ids, classes, tags = ids + inner[0], classes + inner[1], tags + inner[2]
        elif token.type == "ident":
            is_class = before == "." or (
                before == ":" and token.lower_value not in _LEGACY_PSEUDO_ELEMENTS
            )
            classes, tags = classes + is_class, tags + (not is_class)
        elif token.type == "[] block" or (token.type == "function" and token.lower_name != "where"):
            classes += 1
    return ids, classes, tags
