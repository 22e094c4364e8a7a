from hypothesis import given
from hypothesis import strategies as st

from semsim_prolog.report.segments import segments

TEXT = "The tenant pays."
position = st.integers(0, len(TEXT))


@given(st.lists(st.tuples(position, position).map(sorted), max_size=6))
def test_each_segment_has_the_spans_that_cover_it_in_their_order(spans):
    found = list(segments(TEXT, [(start, end, n) for n, (start, end) in enumerate(spans)]))
    assert "".join(each.text for each in found) == TEXT
    for each in found:
        covering = [
            n for n, (start, end) in enumerate(spans) if start <= each.start <= each.end <= end
        ]
        assert each.marks == covering
    for n, (start, end) in enumerate(spans):
        assert "".join(each.text for each in found if n in each.marks) == TEXT[start:end]


def test_an_empty_span_has_a_segment_of_its_own():
    found = segments("It rains", [(2, 2, "inside"), (8, 8, "last")])
    assert [(each.text, each.marks) for each in found] == [
        ("It", []),
        ("", ["inside"]),
        (" rains", []),
        ("", ["last"]),
    ]
