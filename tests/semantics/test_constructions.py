"""One small sentence for each construction, with exactly the relations that it must give."""

import pytest

from semsim_prolog.logic import RELATIONS
from semsim_prolog.semantics.reader import read_text

CATALOGUE = {
    "active": ("The clerk wrote a letter.", "agent(write,clerk) theme(write,letter)"),
    "passive": ("The letter was written by the clerk.", "agent(write,clerk) theme(write,letter)"),
    "experiencer": ("The child fears the dog.", "experiencer(fear,child) theme(fear,dog)"),
    "double object": (
        "The guest offered the porter a tip.",
        "agent(offer,guest) recipient(offer,porter) theme(offer,tip)",
    ),
    "passive of a dative": (
        "The porter was given a key.",
        "recipient(give,porter) theme(give,key)",
    ),
    "conjoined nouns": (
        "Cats and dogs chase mice.",
        "agent(chase,cat) agent(chase,dog) theme(chase,mouse)",
    ),
    "conjoined verbs": (
        "A cook is peeling and slicing an onion.",
        "agent(peel,cook) agent(slice,cook) theme(peel,onion) theme(slice,onion)",
    ),
    "conjoined passives": (
        "The cable was damaged and replaced.",
        "theme(damage,cable) theme(replace,cable)",
    ),
    "subject control": (
        "The pilot promised the crew to land.",
        "agent(promise,pilot) recipient(promise,crew) theme(promise,land) agent(land,pilot)",
    ),
    "object control": (
        "The pilot persuaded the crew to leave.",
        "agent(persuade,pilot) theme(persuade,crew) purpose(persuade,leave) agent(leave,crew)",
    ),
    "raising": (
        "The pilot seems to know the route.",
        "theme(seem,know) experiencer(know,pilot) theme(know,route)",
    ),
    "semi-auxiliary": ("Visitors have to wear a badge.", "agent(wear,visitor) theme(wear,badge)"),
    "subject relative": (
        "The clerk who wrote the letter resigned.",
        "agent(write,clerk) theme(write,letter) agent(resign,clerk)",
    ),
    "relative without a pronoun": (
        "The letter the clerk wrote was lost.",
        "agent(write,clerk) theme(write,letter) theme(lose,letter)",
    ),
    "possessive relative": (
        "The clerk whose letter was lost resigned.",
        "possession(letter,clerk) theme(lose,letter) agent(resign,clerk)",
    ),
    "relative adverb": (
        "The town where she lives is small.",
        "agent(live,she) location(live,town) value(town,small)",
    ),
    "reduced relative": (
        "The letter written by the clerk vanished.",
        "agent(write,clerk) theme(write,letter) theme(vanish,letter)",
    ),
    "participle before a noun": (
        "She replaced the damaged cable.",
        "agent(replace,she) theme(replace,cable) theme(damage,cable)",
    ),
    "participial clause": (
        "Having finished the report, the clerk left.",
        "agent(finish,clerk) theme(finish,report) agent(leave,clerk) association(leave,finish)",
    ),
    "caption": (
        "A man in a hat riding a horse",
        "location(man,hat) agent(ride,man) theme(ride,horse)",
    ),
    "subject as theme": ("The door opened.", "theme(open,door)"),
    "clausal complement": (
        "The clerk said that the door was open.",
        "agent(say,clerk) theme(say,open) value(door,open)",
    ),
    "small clause": (
        "The jury found the defendant guilty.",
        "agent(find,jury) theme(find,defendant) value(find,guilty) value(defendant,guilty)",
    ),
    "extraposition": ("It is dangerous to swim here.", "value(swim,dangerous) location(swim,here)"),
    "copula and noun": ("The whale is a mammal.", "isa(whale,mammal)"),
    "copula and place": ("The pharmacy is next to the bakery.", "location(pharmacy,bakery)"),
    "comparative": ("Lead is heavier than tin.", "value(lead,heavy) association(heavy,tin)"),
    "possessive and of": (
        "The clerk's sister sold the wheel of the car.",
        "kinship(sister,clerk) agent(sell,sister) theme(sell,wheel) part(wheel,car)",
    ),
    "partitive": (
        "Some of the guests complained.",
        "quantification(guest,some) agent(complain,guest)",
    ),
    "apposition": (
        "Okafor, a surgeon, resigned on Monday.",
        "isa(okafor,surgeon) agent(resign,okafor) time(resign,monday)",
    ),
    "nominalisation": (
        "The army's destruction of the bridge",
        "agent(destruction,army) theme(destruction,bridge)",
    ),
    "light verb": ("The board made a quick decision.", "agent(decide,board) manner(decide,quick)"),
    "particle": ("Turn the heater off.", "theme(turn_off,heater)"),
    "prepositional verb": ("She looked at the map.", "agent(look,she) theme(look,map)"),
    "existential": (
        "There are three cats on the roof.",
        "quantification(cat,three) location(cat,roof)",
    ),
    "question": ("Which letter did the clerk lose?", "agent(lose,clerk) theme(lose,letter)"),
    "imperative": ("Close the valve slowly.", "theme(close,valve) manner(close,slowly)"),
    "path": (
        "A cat jumps out of the box onto the table.",
        "agent(jump,cat) source(jump,box) destination(jump,table)",
    ),
    "instrument": (
        "She cut the rope with a knife.",
        "agent(cut,she) theme(cut,rope) instrument(cut,knife)",
    ),
    "purpose": (
        "She saves money to buy a boat.",
        "agent(save,she) theme(save,money) purpose(save,buy) agent(buy,she) theme(buy,boat)",
    ),
    "cause": (
        "The match was cancelled because of the rain.",
        "theme(cancel,match) cause(cancel,rain)",
    ),
    "topic": ("The book is about whales.", "topic(book,whale)"),
    "reciprocal": ("The dogs chase each other.", "agent(chase,dog) theme(chase,each_other)"),
}

PARAPHRASES = [
    ("The guest handed the porter a key.", "The guest handed a key to the porter."),
    ("The guest handed the porter a key.", "The porter was handed a key by the guest."),
    ("He helped her.", "She was helped by him."),
    ("A goat sleeps in the barn.", "In the barn, a goat sleeps."),
    ("A goat is sleeping in the barn.", "There is a goat sleeping in the barn."),
    ("A goat is in the barn.", "There is a goat in the barn."),
    ("She hid the coin in the garden.", "The coin was hidden in the garden by her."),
    ("Water flows from the tank to the pipe.", "Water flows to the pipe from the tank."),
    ("The car's engine is noisy.", "The engine of the car is noisy."),
    ("The car's engine is noisy.", "The car engine is noisy."),
    ("The senate approved the treaty.", "The senate gave its approval to the treaty."),
    ("The guest complained about the smell.", "The guest made a complaint about the smell."),
    ("The army's destruction of the bridge", "The destruction of the bridge by the army"),
    ("The ticket costs $20.", "The ticket costs 20 dollars."),
    ("Switch the lamp on.", "Switch on the lamp."),
    ("He wears sun glasses.", "He wears sunglasses."),
    ("She plays a key-board.", "She plays a keyboard."),
]


def relations(text):
    form = read_text(text)
    words = {concept.args[0]: concept.name for concept in form.concepts}
    return sorted(
        f"{each.name}({words[each.args[0]]},{words[each.args[1]]})"
        for each in form.literals
        if each.kind == "sr"
    )


@pytest.mark.parametrize(("text", "expected"), CATALOGUE.values(), ids=CATALOGUE)
def test_construction(text, expected):
    assert relations(text) == sorted(expected.split())


@pytest.mark.parametrize("subject", ["The PSU", "The pump", "The student", "Ana"])
def test_the_role_of_a_sole_argument_depends_on_the_verb_alone(subject):
    assert relations(f"{subject} failed.")[0].startswith("theme(fail,")


def test_the_catalogue_has_all_twenty_relations():
    named = {each.split("(")[0] for _, expected in CATALOGUE.values() for each in expected.split()}
    assert named == set(RELATIONS)


@pytest.mark.parametrize(("one", "other"), PARAPHRASES)
def test_another_construction_gives_the_same_relations(one, other):
    assert relations(one) == relations(other) != []


@pytest.mark.parametrize(
    ("text", "shared"),
    [
        ("She used a knife to cut the rope.", "instrument(cut,knife)"),
        ("She cut the rope using a knife.", "instrument(cut,knife)"),
        ("The farmer has a tractor.", "possession(tractor,farmer)"),
        ("The farmer with a tractor waved.", "possession(tractor,farmer)"),
        ("The depot is located in Leeds.", "location(depot,leeds)"),
        ("The delay was caused by fog.", "cause(delay,fog)"),
    ],
)
def test_a_longer_wording_includes_the_plain_relation(text, shared):
    assert shared in relations(text)


@pytest.mark.parametrize(
    "pattern",
    ["The {} pays the {}.", "The {} was sued by the {}.", "The {} sent the {} a bill."],
)
def test_swapped_roles_give_other_relations(pattern):
    one, other = pattern.format("baker", "miller"), pattern.format("miller", "baker")
    assert [
        each.replace("baker", "#").replace("miller", "baker").replace("#", "miller")
        for each in relations(one)
    ] == relations(other)
    assert relations(one) != relations(other)
