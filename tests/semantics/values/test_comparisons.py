"""From two sentences to the relation that Prolog finds between their values."""

import subprocess

import pytest

from semsim_prolog.logic import term
from semsim_prolog.prover.program import swipl_environment
from semsim_prolog.prover.terms import write_term
from semsim_prolog.runtime.resources import PROLOG_DIR
from semsim_prolog.runtime.swipl import find_swipl
from semsim_prolog.semantics.reader import read_text
from semsim_prolog.semantics.values import find_values

QUANTITIES = """
    two dozen | equal | 24
    half a dozen | equal | six
    a hundred and five | equal | 105
    two thousand three hundred | equal | 2,300
    1.5 million | equal | one and a half million
    half a million | equal | 500,000
    a quarter of a million | equal | 250k
    three trillion | equal | 3e12
    6 x 10^3 | equal | six thousand
    two point five | equal | 2 1/2
    2½ | equal | 2.50
    two thirds | equal | 2/3
    three-quarters | equal | 75%
    half | equal | fifty per cent
    0.1 | disjoint | 0.10000000000000001
    minus five | equal | -5
    -5 | disjoint | 5
    twenty-first | equal | 21st
    third | incomparable | 3
    5kg | equal | 5000 grams
    5 KG | equal | five kilos
    12 inches | equal | one foot
    5 feet 10 inches | equal | 70in
    6'2" | equal | 74 inches
    10 000 | equal | ten thousand
    5M | equal | five million
    80 Mb | equal | 10mb
    within 3 business days | narrower | within 5 business days
    5 kg | incomparable | 5 m
    5 mW | disjoint | 5 MW
    5 miles | overlapping | 8 km
    1001 m | disjoint | 1 km
    2 square metres | equal | 20,000 cm2
    1 m³ | equal | 1000 L
    an hour and a half | equal | 90 min
    1h30m | equal | 1.5 hours
    half an hour | equal | 1800s
    three quarters of an hour | equal | 45 minutes
    a fortnight | equal | two weeks
    18 months | equal | one and a half years
    a month | wider | 30 days
    a year | wider | 365 days
    a year | disjoint | 340 days
    100 °C | equal | 212 degrees Fahrenheit
    -40°F | equal | 40 °C below zero
    0 °C | equal | 273.15 K
    100 °F | overlapping | 37.8 °C
    200 °C | narrower | 200 degrees
    200 °C | disjoint | 180 degrees
    2 GB | equal | 2000 megabytes
    1 KiB | equal | 1024 bytes
    1 GB | overlapping | 1024 MB
    8 Mbps | equal | 1 MB/s
    60 mph | equal | a mile a minute
    36 km/h | equal | 10 metres per second
    500mA | equal | 0.5 amps
    1 kWh | equal | 3.6 MJ
    $5m | equal | five million dollars
    USD 20 | equal | 20 US dollars
    €3.5bn | equal | 3,500 million euros
    $1.50 | equal | 150 cents
    $50 | disjoint | €50
    $50 | overlapping | €46
    $50 | disjoint | A$50
    £3 | equal | three pounds
    2 pounds | equal | 32 oz
    2 pounds | disjoint | 3 pounds
    $100 a month | equal | $1,200 per year
    $100 a month | disjoint | $100 a year
    $100 monthly | narrower | $100
    twice a day | equal | 14 times a week
    10 requests per second | equal | 600 requests a minute
    10 requests per second | disjoint | 10 requests per minute
    5% | incomparable | 5 percentage points
    at least ten | equal | 10+
    no fewer than ten | equal | ten or more
    ten guests or more | equal | a minimum of 10 guests
    no more than 5 kg | equal | up to 5000 g
    within two days | equal | 48 hours or less
    12 or more hours | equal | at least half a day
    >= 5 | equal | ≥5
    at least ten | narrower | at least five
    more than 10 | narrower | at least 10
    fewer than 10 | disjoint | at least 10
    at most 10 | overlapping | at least 10
    3 MB | narrower | under 10 MB
    about 100 | wider | 104
    roughly 100 | disjoint | 150
    nearly 100 | narrower | around 100
    between 2 and 3 million | equal | 2,000,000 to 3,000,000
    between two hundred and three hundred | equal | from 200 to 300
    10-15 kg | equal | between 10 kg and 15,000 g
    $5-10 | wider | $7
    10 to 20% | overlapping | 15–25%
    within sixty (60) days | equal | at most 60 days
    ten dollars ($10) | equal | $10
    4 (four) | equal | 4
    five (6) | overlapping | 5
    five (6) | overlapping | 6
    five (6) | narrower | under 7
    23 500 | equal | 23,500
    €1 200,50 | equal | €1,200.50
    2,5 kg | equal | 2500 g
    $ 1 , 200 | equal | $1,200
    ($40) | equal | -$40
    $(5.2) million | disjoint | $5.2 million
    <3 s | equal | under three seconds
    one in eight | equal | 12.5%
    one in three | overlapping | 33%
    3 out of 4 | equal | 75%
    3 out of 4 | narrower | 3
    3 out of 4 | overlapping | 6 out of 8
    3 out of 4 | disjoint | 3 out of 5
    4 mJ | disjoint | 4 MJ
    4 mw | overlapping | 4 MW
    three weeks ago | equal | 21 days ago
    three weeks ago | disjoint | three weeks from now
    three weeks ago | equal | three weeks
    up by 15 °C | equal | up by 27 °F
    15 °C warmer | disjoint | 59 °F warmer
    a rise of 3 K | equal | a 3 °C rise
    up by 15 °C | overlapping | 59 °F
    every other day | equal | once every 48 hours
    every third day | disjoint | every other day
    every 12 hours | overlapping | twice a day
    every 2 days | disjoint | twice a day
    every 5 hours | narrower | every 4 to 6 hours
"""
DATES = """
    on 3 March 2025 | equal | on 2025-03-03
    on the third of March | equal | on Mar. 3rd
    on 13/04/2025 | equal | on 4/13/25
    on 03/04/2025 | overlapping | on 3 April 2025
    on 03/04/2025 | disjoint | on 3 May 2025
    on 03/04/2025 | disjoint | on 04/03/2025
    on 03/04/2025 | equal | on 3.4.2025
    on 3 March 2025 | narrower | in March
    in March | overlapping | in 2025
    in 2025-03 | equal | in March of 2025
    on 12 Jan 2024 | narrower | on Friday
    on 12 Jan 2024 | disjoint | on Monday
    on Friday, 12 January 2024 | equal | on 12-Jan-2024
    on Mondays | equal | on Mon
    next Monday | disjoint | last Monday
    next Monday | narrower | on Monday
    in 1984 | narrower | in the eighties
    in the 1980s | equal | in the '80s
    in May 2024 | narrower | in Q2 2024
    in 2016 | incomparable | 12
    tonight | narrower | today
    this morning | disjoint | last night
    today | disjoint | tomorrow
    today | narrower | this week
    yesterday | disjoint | last year
    tomorrow | overlapping | on Monday
    at 6pm | equal | at 18:00
    at 6.30 p.m. | equal | at half past six in the evening
    at a quarter to one | equal | at 12:45
    at noon | equal | at 12 pm
    at midnight | equal | at 12 a.m.
    at 6 am | disjoint | at 6 pm
    at five o'clock | wider | at 17:00
    at 6 pm | incomparable | on Monday
    at 2024-01-05T23:30-02:00 | narrower | on 6 January
    before 1900 | disjoint | after 1950
    before 1900 | narrower | before 1950
    before 2000 | equal | by 1999
    by Friday | equal | no later than Friday
    by Friday | wider | on Wednesday
    before midnight | wider | at 11 pm
    after 5 pm | disjoint | at 09:00
    before 9:00 | overlapping | at 2 pm
    on or after 1 May 2025 | wider | in 2026
    in 2020 or later | equal | after 2019
    from 4 to 9 July | equal | July 4-9
    from 9 to 5 pm | equal | 09:00-17:00
    7:30-20:00 | equal | from 7:30 am to 8 pm
    9:0-17:0 | equal | from 9 am to 5 pm
    11:30-0:0 | equal | from 11:30 am to midnight
    from 9 am to 5 pm | disjoint | from 9 am to 6 pm
    Mon-Fri | equal | from Monday to Friday
    between 1939 and 1945 | equal | in 1939-45
    between 4 and 9 July | wider | on 5 July
    from 10 pm to 6 am | overlapping | at 3 am
    in 2016 | equal | at 2,016
    in 44 BC | disjoint | in AD 44
    on 15 March 44 B.C. | narrower | in 44 BCE
    in 451 BC | narrower | between 500 and 400 BC
    in 451 BC | narrower | before 449 BC
    in 1 BC | narrower | before AD 1
    every other Friday | equal | every second Friday
    every other Friday | overlapping | every Friday
    at 3 pm EST | equal | at 20:00 UTC
    at 3 pm EST | disjoint | at 3 pm PST
    at 3 pm EST | narrower | at 3 pm
    by 3 pm CET | equal | by 16:00 UTC+2
    at 11 pm EST | overlapping | at 4 am GMT
    at 3 pm ET | equal | at noon Pacific Time
    at 3 pm ET | overlapping | at 20:00 UTC
    on Monday | incomparable | at 5 kg
"""
CASES = [
    tuple(part.strip() for part in line.split("|"))
    for line in (QUANTITIES + DATES).splitlines()
    if line
]
CONVERSE = {"narrower": "wider", "wider": "narrower"}
GOAL = """repeat, read(Pair),
    ( Pair == end_of_file -> ! ; Pair = pair(A, B), compare_values(A, B, R), writeln(R), fail )"""


def value_of(words):
    (value,) = find_values(read_text(f"It was {words}, they said."))
    return value.term


def relations(pairs):
    swipl = find_swipl()
    module = PROLOG_DIR / "semsim" / "values.pl"
    answer = subprocess.run(
        [swipl.executable, "-q", "-g", f"prompt(_, ''), {GOAL}", "-t", "halt", module],
        input="".join(f"{write_term(term('pair', *pair))}.\n" for pair in pairs),
        env=swipl_environment(),
        capture_output=True,
        text=True,
        check=True,
    )
    assert not answer.stderr, answer.stderr
    return answer.stdout.split()


@pytest.fixture(scope="module")
def table():
    """The relations, both ways, within each case and from a few wordings to all the others."""
    values = {words: value_of(words) for a, _, b in CASES for words in (a, b)}
    one_way = [(a, b) for a, _, b in CASES] + [(a, b) for a in list(values)[::12] for b in values]
    pairs = one_way + [(b, a) for a, b in one_way]
    return dict(zip(pairs, relations((values[a], values[b]) for a, b in pairs), strict=True))


@pytest.mark.parametrize(("a", "relation", "b"), CASES)
def test_relation(table, a, relation, b):
    assert table[a, b] == relation


def test_swapping_two_values_gives_the_converse(table):
    lopsided = [
        (a, b) for (a, b), found in table.items() if table[b, a] != CONVERSE.get(found, found)
    ]
    assert lopsided == []
