"""On tables and prose that are full of numbers, a claim passes only if it is true."""

import json
import random
from fractions import Fraction

import pytest

from semsim_prolog.documents import read_text
from semsim_prolog.methods.protocol import Settings
from semsim_prolog.tasks.check.checking import checker_for

pytest.importorskip("onnx", reason="needs the assisted extra")

SHOPS = ("Alder", "Birch", "Cedar", "Hazel", "Maple", "Rowan", "Spruce", "Willow")
KEYS = ("bikes", "vans", "desks", "lamps")
# So few values that most of them are some cell's, and many some sum's or difference's.
VALUES = range(2, 41, 2)


def generated(chance):
    shops = chance.sample(SHOPS, chance.randint(3, 7))
    return {shop: {key: chance.choice(VALUES) for key in KEYS} for shop in shops}


def written(table, form):
    rows = [{"shop": shop, **values} for shop, values in table.items()]
    if form == "json":
        return json.dumps(rows, indent=1)
    lines = [rows[0].keys(), *(map(str, row.values()) for row in rows)]
    if form == "csv":
        return "\n".join(",".join(line) for line in lines)
    lines.insert(1, ["---"] * len(rows[0]))
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def is_near(claimed, exact):
    """A whole number may be a rounding."""
    return abs(claimed - exact) <= Fraction(1, 2)


def claims_of(table, chance):
    """Each with whether it is true. Half of the figures are right, and half are random."""
    a, b = chance.sample(sorted(table), 2)
    key = chance.choice(KEYS)
    own, other = table[a][key], table[b][key]
    column = [values[key] for values in table.values()]
    total, bound = sum(column), chance.choice(VALUES)
    figures = {
        f"{a} has {{}} {key}.": own,
        f"{a} has {{}} more {key} than {b}.": own - other,
        f"{a} has {{}} fewer {key} than {b}.": other - own,
        f"{a} and {b} have {{}} {key} together.": own + other,
        f"The shops have {{}} {key} in total.": total,
        f"Across the shops, there are {{}} {key}.": total,
        f"The average number of {key} is {{}}.": Fraction(total, len(column)),
        f"{a} has {{}}% of the {key}.": Fraction(100 * own, total),
        f"{a} has {{}}% more {key} than {b}.": Fraction(100 * (own - other), other),
        f"{a} is {{}} {key} ahead of {b}.": own - other,
        f"There are {{}} shops with more than {bound} {key}.": sum(n > bound for n in column),
    }
    for wording, exact in figures.items():
        figure = max(2, round(exact)) if chance.random() < 0.5 else chance.choice(VALUES)
        yield wording.format(figure), is_near(figure, exact)
    others = [values[key] for shop, values in table.items() if shop != a]
    yield f"{a} has the most {key}.", own > max(others)
    yield f"{a} has the fewest {key}.", own < min(others)
    yield f"{a} has more {key} than {b}.", own > other
    yield f"{a} has twice as many {key} as {b}.", abs(Fraction(own, other) - 2) <= Fraction(1, 10)
    yield f"{a} has more than half of the {key}.", 2 * own > total
    yield f"{a} has less than half of the total {key}.", 2 * own < total
    yield f"Every shop has at least {bound} {key}.", min(column) >= bound
    yield (
        f"Most shops have more than {bound} {key}.",
        2 * sum(n > bound for n in column) > len(column),
    )
    yield f"Only {a} has more than {bound} {key}.", own > bound >= max(others)


def verdicts(method, source, claims):
    checker = checker_for(Settings(method=method))
    sources = checker.index([read_text(source)])
    for claim, is_true in claims:
        [found] = checker.check(read_text(claim, as_prose=True), sources).claims
        yield claim, is_true, found


def assert_sound_and_not_idle(results, least_share):
    assert [
        c for c, is_true, found in results if found.verdict == "supported" and not is_true
    ] == []
    disproved = [(c, is_true) for c, is_true, found in results if found.verdict == "contradicted"
                 and found.derivation]  # fmt: skip
    assert [claim for claim, is_true in disproved if is_true] == []
    passed = [found.verdict == "supported" for _, is_true, found in results if is_true]
    assert sum(passed) >= least_share * len(passed) > 0


@pytest.mark.parametrize(("method", "tables"), [("graded", 8), ("assisted", 2)])
@pytest.mark.parametrize("form", ["json", "csv", "markdown"])
def test_no_random_figure_is_supported_by_a_table(form, method, tables):
    results = []
    for seed in range(tables):
        chance = random.Random(f"{form} {method} {seed}")
        table = generated(chance)
        results += verdicts(method, written(table, form), claims_of(table, chance))
    assert_sound_and_not_idle(results, 0.75)


def test_no_random_figure_is_supported_by_prose():
    results = []
    for seed in range(6):
        chance = random.Random(seed)
        table = generated(chance)
        source = " ".join(
            f"{shop} has {values['bikes']} bikes and {values['vans']} vans."
            for shop, values in [*table.items()][:3]
        )
        (a, own), (b, other) = [*table.items()][:2]
        claims = [
            (wording.format(figure), figure == exact)
            for wording, exact in {
                f"{a} has {{}} more bikes than {b}.": own["bikes"] - other["bikes"],
                f"{a} and {b} have {{}} vans together.": own["vans"] + other["vans"],
            }.items()
            for figure in {max(2, exact), own["bikes"] + other["vans"], chance.choice(VALUES)}
        ]
        results += verdicts("assisted", source, claims)
    assert_sound_and_not_idle(results, 0.75)


def test_a_large_table_is_counted_from_its_summary():
    chance = random.Random(0)
    rows = [
        {
            "name": f"Unit{n}",
            "colour": chance.choice(["red", "blue"]),
            "width": chance.choice(VALUES),
        }
        for n in range(300)
    ]
    red = sum(row["colour"] == "red" for row in rows)
    claims = [
        (f"{red} products are red.", True),
        (f"There are {red + 9} red products.", False),
        (f"{300 - red} products are not red.", True),
        ("All products are blue.", False),
        ("Every product has a width of at least 2.", True),
        ("Every product has a width of more than 2.", False),
        ("No product has a width of more than 40.", True),
        ("Some products have a width of less than 2.", False),
        ("Most products have a width of more than 10.", True),
        ("There are 300 products.", True),
    ]
    for bound in (2, 21, 38):
        wide = sum(row["width"] > bound for row in rows)
        claims += [
            (f"{wide} products have a width of more than {bound}.", True),
            (f"{300 - wide} products have a width of at most {bound}.", True),
            (f"{wide + 9} products have a width of more than {bound}.", False),
        ]
    found = verdicts("graded", json.dumps({"products": rows}), claims)
    assert [(claim, each.verdict) for claim, _, each in found] == [
        (claim, "supported" if is_true else "contradicted") for claim, is_true in claims
    ]
