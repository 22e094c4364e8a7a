from semsim_prolog import diff
from semsim_prolog.corpora import SOURCES
from semsim_prolog.corpora.download import Downloader
from semsim_prolog.documents import read_text
from semsim_prolog.evaluation.context import Context
from semsim_prolog.evaluation.diff import experiment
from semsim_prolog.evaluation.diff.edit_kinds import TUNED_ON
from semsim_prolog.evaluation.diff.planting import plant, renumbered
from semsim_prolog.evaluation.diff.revisions import Essay

THINGS = ("garden", "kitchen", "cellar", "garage")
TEXT = "\n\n".join(f"You must keep the {each} clean before you leave the house." for each in THINGS)


def test_planting_is_seeded_and_its_edits_are_marked_by_what_diff_says():
    kinds = {name: TUNED_ON[name] for name in ("negation", "same modal")}
    text, planted = plant(read_text(TEXT), kinds, seed=1, share=0.5)
    assert (text, planted) == plant(read_text(TEXT), kinds, seed=1, share=0.5)
    assert (text.count("must not"), text.count("must")) == (1, 3)
    result = diff(TEXT, text, method="graded")
    assert experiment.outcomes_of(result, planted) == ([(each, True) for each in planted], 0)
    mislabelled = [planted[0]._replace(expected="reworded")]
    assert experiment.outcomes_of(result, mislabelled) == ([(mislabelled[0], False)], 0)
    assert experiment.outcomes_of(result, []) == ([], 1)


def test_renumbering_leaves_amounts_and_other_laws_alone():
    text = "2. Fees\nSee Sections 1.2 and 3, and section 4 of the Act. Pay 5 dollars."
    shifted = "22. Fees\nSee Sections 21.2 and 23, and section 4 of the Act. Pay 5 dollars."
    assert renumbered(text) == shifted


def test_alignment_is_counted_in_links():
    old, new = "Cats sleep all day. Dogs bark.", "Cats sleep all day long. Rain fell on us."
    essay = Essay(old, new, [([(0, 19)], [(0, 24)]), ([(20, 30)], [(25, 41)])])
    counts = experiment.alignment_counts(essay)
    assert [counts["all", name] for name in ("gold", "said", "right")] == [2, 1, 1]


def test_a_set_with_no_address_is_skipped_with_a_note(tmp_path, monkeypatch):
    monkeypatch.setenv("SEMSIM_CACHE", str(tmp_path))
    monkeypatch.delattr(Downloader, "_fetch_file")
    context = Context(tmp_path, ["argrewrite", "versions"], downloader=Downloader(print))
    assert list(experiment.run(context)) == []
    assert not SOURCES["versions"].repository
    assert all("no address" in context.skipped[name] for name in ("argrewrite", "versions"))
