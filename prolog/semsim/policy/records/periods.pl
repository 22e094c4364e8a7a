:- module(semsim_reading_periods,
          [ period_said/3               % +Claim, -Run, -Dates
          ]).
:- use_module(library(lists), [member/2]).
:- use_module('../../lexicon/descriptions', [season/2, stage/3]).
:- use_module(claim).

/** <module> Centuries, seasons and other stretches of the calendar, as dates
*/

%!  period_said(+Claim, -Run:pair, -Dates:list) is nondet.
%
%   The words Run, such as "the late 19th century" or "spring 1990", mean one of these Dates.

period_said(Claim, First-Last, [date(Extent)]) :-
    note(Claim, At, value(Length, Value, _)),
    End is At + Length - 1,
    steps(Value, Claim, End, Last, Steps),
    (   lead(Claim, At, First),
        form(Claim, First, Word),
        narrowed(Word, Steps, Extent)
    ->  true
    ;   Steps = steps(_, _, 100, _),
        First = At,
        part(Steps, 0, 1, Extent)
    ).
period_said(Claim, At-Last, Dates) :-
    form(Claim, At, Form),
    season(Form, Months),
    \+ is_verb(Claim, At),
    (   note(Claim, Last, value(1, date(exactly([year(Year)])), _)),
        lead(Claim, Last, At)
    ->  Rest = [year(Year)]
    ;   lead(Claim, At, Before),
        form(Claim, Before, Preposition),
        memberchk(Preposition, [in, during]),
        Last-Rest = At-[]
    ),
    findall(date(exactly([month(Month)|Rest])), member(Month, Months), Dates).

% steps(Field, First, Count, Rest): so many years or months, with the Rest of their fields.
steps(quantity(exactly(Rank), unit(rank, 1)), Claim, End, Last, steps(year, First, 100, [])) :-
    Last is End + 1,
    form(Claim, Last, century),
    First is (Rank - 1) * 100.
steps(date(exactly([decade(Year)])), _, End, End, steps(year, Year, Count, [])) :-
    ( Year mod 100 =:= 0, Year < 2000 -> Count = 100 ; Count = 10 ).
steps(date(exactly([year(Year)])), _, End, End, steps(month, 1, 11, [year(Year)])).

narrowed(before, Steps, less_than(First)) :-
    part(Steps, 0, 1, between(First, _)).
narrowed(after, Steps, at_least(Last)) :-
    part(Steps, 0, 1, between(_, Last)).
narrowed(Word, Steps, Extent) :-
    stage(Word, Low, High),
    part(Steps, Low, High, Extent).

part(steps(Field, First, Count, Rest), Low, High, between([From|Rest], [To|Rest])) :-
    Start is First + floor(Low * Count),
    End is First + ceiling(High * Count),
    From =.. [Field, Start],
    To =.. [Field, End].

lead(Claim, At, Before) :-
    Previous is At - 1,
    form(Claim, Previous, Form),
    ( memberchk(Form, [the, of]) -> lead(Claim, Previous, Before) ; Before = Previous ).
