:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(plunit)).
:- use_module('../../prolog/semsim/core/values').

:- begin_tests(values).

count(Extent, quantity(Extent, unit(number, 1))).

extent(Extent) :-
    member(X, [1, 2, 3]),
    (   member(Name, [exactly, less_than, at_most, more_than, at_least]),
        Extent =.. [Name, X]
    ;   member(Y, [2, 3, 4]),
        X < Y,
        Extent = between(X, Y)
    ).

admits(exactly(X), N) :- N =:= X.
admits(less_than(X), N) :- N < X.
admits(at_most(X), N) :- N =< X.
admits(more_than(X), N) :- N > X.
admits(at_least(X), N) :- N >= X.
admits(between(X, Y), N) :- N >= X, N =< Y.

% The relation between two extents, from the multiples of Step that each admits.
by_enumeration(Step, A, B, Relation) :-
    maplist(admitted(Step), [A, B], [InA, InB]),
    (   InA == InB -> Relation = equal
    ;   subset(InA, InB) -> Relation = narrower
    ;   subset(InB, InA) -> Relation = wider
    ;   intersection(InA, InB, []) -> Relation = disjoint
    ;   Relation = overlapping
    ).

admitted(Step, Extent, Numbers) :-
    findall(N, ( between(0, 12, Steps), N is Steps * Step, admits(Extent, N) ), Numbers).

years(Extent, date(Years)) :-
    Extent =.. [Name|Numbers],
    findall([year(Year)], ( member(N, Numbers), Year is 1998 + N ), Moments),
    Years =.. [Name|Moments].

test(bounds_agree_with_enumeration, [forall((extent(A), extent(B))), Found == Expected]) :-
    by_enumeration(1r2, A, B, Expected),
    maplist(count, [A, B], [CountA, CountB]),
    compare_values(CountA, CountB, Found).

test(years_agree_with_enumeration, [forall((extent(A), extent(B))), Found == Expected]) :-
    by_enumeration(1, A, B, Expected),
    maplist(years, [A, B], [YearsA, YearsB]),
    compare_values(YearsA, YearsB, Found).

test(conversion_is_exact, Relation == equal) :-
    compare_values(quantity(exactly(3), unit(length, 1 rdiv 10)),
                   quantity(exactly(3 rdiv 10), unit(length, 1)),
                   Relation).

test(a_wrong_relation_fails, fail) :-
    maplist(count, [exactly(1), exactly(2)], [A, B]),
    compare_values(A, B, overlapping).

test(kinds, Kinds == [quantity, date, date]) :-
    count(exactly(1), Count),
    Date = date(exactly([month(3)])),
    maplist(value_kind, [Count, Date, either([Date, Date])], Kinds).

test(closeness_falls_with_distance, Closeness == Falling) :-
    maplist(count, [exactly(10), at_least(5), exactly(11), exactly(90), exactly(-10)], Counts),
    Counts = [Ten|_],
    append(Counts, [date(exactly([month(3)]))], Others),
    maplist(value_closeness(Ten), Others, Closeness),
    sort(0, @>, Closeness, Falling).

test(closeness_is_symmetric, [forall((extent(A), extent(B))), There == Back]) :-
    maplist(count, [A, B], [CountA, CountB]),
    value_closeness(CountA, CountB, There),
    value_closeness(CountB, CountA, Back).

test(parts_add_up_in_the_unit_of_the_first, Total == quantity(exactly(5r2), unit(mass, 1))) :-
    sum_values([quantity(exactly(2), unit(mass, 1)),
                quantity(exactly(500), unit(mass, 1 rdiv 1000))],
               Total).

test(bounds_add_up, Extents == [at_least(5), less_than(5), between(4, 5)]) :-
    findall(Extent,
            ( member(Part, [at_least(2), less_than(2), between(1, 2)]),
              maplist(count, [Part, exactly(3)], Parts),
              sum_values(Parts, quantity(Extent, _))
            ),
            Extents).

test(no_sum, [forall(member(Parts, [
        [],
        [quantity(exactly(1), unit(mass, 1)), quantity(exactly(1), unit(length, 1))],
        [quantity(exactly(1), unit(rank, 1)), quantity(exactly(2), unit(rank, 1))],
        [quantity(at_least(1), unit(mass, 1)), quantity(at_most(1), unit(mass, 1))],
        [quantity(exactly(1), unit(mass, 1)),
         either([quantity(exactly(5), unit(mass, 1)), quantity(exactly(6), unit(mass, 1))])]
     ])), fail]) :-
    sum_values(Parts, _).

:- end_tests(values).
