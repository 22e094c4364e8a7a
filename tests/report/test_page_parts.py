from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from semsim_prolog.errors import OutputError
from semsim_prolog.logic import Literal, Span
from semsim_prolog.report.html import compare_page, save_page
from semsim_prolog.report.html.marking import Mark, Piece, cut
from semsim_prolog.report.html.role_graph import role_trees

quick = settings(derandomize=True, deadline=None, max_examples=60)
offsets = st.integers(-2, 12)
variables = st.sampled_from([f"x{number}" for number in range(8)])


@quick
@given(st.text(max_size=10), st.lists(st.tuples(offsets, offsets), max_size=5))
def test_pieces_join_up_to_the_text(text, ranges):
    marks = [Mark("match", Span(text[start:end], start, end), "m1") for start, end in ranges]
    assert "".join(piece.text for piece in cut(text, marks)) == text


def test_a_conflict_shows_over_a_match_and_keeps_both_links():
    marks = [
        Mark("match", Span("pay", 4, 7), "m1", "1"),
        Mark("conflict", Span("not pay", 0, 7), "c1", "≠1"),
    ]
    assert cut("not pay.", marks) == [
        Piece("not ", "conflict", "c1"),
        Piece("pay", "conflict", "m1 c1", "1 ≠1"),
        Piece("."),
    ]


def test_a_span_that_is_not_in_the_text_marks_nothing():
    assert cut("a cat", [Mark("only", Span("dog", 2, 5))]) == [Piece("a cat")]


def edges_of(node):
    for relation, child in node.edges:
        yield relation
        yield from edges_of(child)


@quick
@given(st.lists(st.tuples(variables, variables), max_size=12))
def test_the_trees_of_any_graph_hold_each_relation_once(edges):
    relations = [Literal("sr", "theme", edge) for edge in edges]
    drawn = [edge for tree in role_trees(relations) for edge in edges_of(tree)]
    assert Counter(drawn) == Counter(relations)


def test_a_long_chain_of_relations_is_cut_into_shallow_trees():
    chain = [Literal("sr", "part", (f"x{number}", f"x{number + 1}")) for number in range(3000)]
    assert [len(list(edges_of(tree))) for tree in role_trees(chain)] == [4] * 750


def test_characters_that_a_page_cannot_hold_are_replaced(saying, tmp_path):
    save_page(tmp_path / "page.html", compare_page(saying("a\0b\ud800c")))
    assert "a\ufffdb\ufffdc" in (tmp_path / "page.html").read_text(encoding="utf-8")


def test_a_missing_folder_is_named(tmp_path):
    with pytest.raises(OutputError, match=r"Cannot write .*missing"):
        save_page(tmp_path / "missing" / "page.html", "")
