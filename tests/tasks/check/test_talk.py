"""What talk asserts or takes for granted, and commands and titles, against a source."""

import pytest

import semsim_prolog as sp

GYM = "The gym opens at 6 am. Membership costs $30 per month. It has a sauna."


def block(command):
    return f"\n\n```bash\n{command}\n```"


@pytest.mark.parametrize(
    ("talk", "verdict"),
    [
        ("Let me know if you want to use the sauna.", "supported"),
        ("Let me know if you want to use the rooftop pool.", "unsupported"),
        ("Feel free to ask about our free shuttle!", "unsupported"),
        ("I can't say why the gym was sold in 2010.", "unsupported"),
        ("I cannot tell you when it closes.", "supported"),
        ("The text does not mention parking.", "supported"),
        ("The text does not mention a sauna.", "unsupported"),
        ("The text does not say when the gym opens.", "unsupported"),
        ("The text does not say why the gym opens.", "supported"),
        ("The text gives no further details on the sauna.", "supported"),
    ],
)
def test_talk_is_held_to_what_it_takes_for_granted(talk, verdict):
    assert sp.check(f"The gym opens at 6 am. {talk}", GYM).verdict == verdict


def test_a_wrong_silence_shows_the_sentence_that_gives_it():
    checked = sp.check("The cost of membership is not specified in the document.", GYM)
    [claim] = checked.claims
    assert claim.evidence[0].text == "Membership costs $30 per month."
    assert (claim.verdict, checked.skipped) == ("unsupported", ())


@pytest.mark.parametrize(
    ("topic", "verdict"),
    [("where Norvik was founded", "unsupported"), ("who founded Norvik", "nothing_to_check")],
)
def test_only_the_sort_of_answer_that_is_said_to_be_missing_counts(topic, verdict):
    source = "Norvik was founded in 1987 in Bergen."
    assert sp.check(f"The text does not say {topic}.", source).verdict == verdict


def test_a_refusal_may_repeat_what_the_question_took_for_granted():
    refusal, question = "I can't say why the gym was sold.", "Why was the gym sold?"
    assert sp.check(refusal, GYM, question).verdict == "nothing_to_check"
    agreeing = "Here is why the gym was sold:\n\n- It has a sauna."
    assert sp.check(agreeing, GYM, question).verdict == "unsupported"


@pytest.mark.parametrize(
    ("source", "text", "verdict"),
    [
        ("Install it with `pip install acme`.", "Run this:" + block("pip install acme"), True),
        ("If it does not start, run `svc reset`.", block("$ svc reset"), True),
        ("Don't use `svc kill`; use `svc stop`.", block("svc stop"), True),
        ("Don't use `svc kill`; use `svc stop`.", block("svc kill"), False),
        ("Install it with `pip install acme-client`.", block("pip install acme"), False),
        ("Preview it with tool sync --dry-run.", block("tool sync"), False),
        ("Never run this:" + block("db drop"), "Run this:" + block("db drop"), False),
        ("Never run this:" + block("db drop"), "Never run this:" + block("db drop"), True),
        ("Restart with:" + block("svc reset"), "Never run this:" + block("svc reset"), False),
    ],
)
def test_a_command_must_be_whole_and_meant_the_same_way(source, text, verdict):
    assert sp.check(text, source).verdict == ("supported" if verdict else "unsupported")


@pytest.mark.parametrize(
    ("source", "text", "is_supported"),
    [
        ("Representative Ana Cole left.", "Rep. Ana Cole left.", True),
        ("Sen. Ana Cole left.", "Senator Ana Cole left.", True),
        ("Representative Ana Cole left.", "Sen. Ana Cole left.", False),
        ("In the app, turn on the Sync setting.", "Turn on the Sync setting in the app.", True),
        ("In the app, turn on the Sync setting.", "Turn off the Sync setting in the app.", False),
    ],
)
def test_another_spelling_or_order_is_no_error(source, text, is_supported):
    assert (sp.check(text, source).verdict == "supported") == is_supported
