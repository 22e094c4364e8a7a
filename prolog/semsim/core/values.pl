:- module(semsim_core_values,
          [ compare_values/3,           % +A, +B, -Relation
            sum_values/2,               % +Parts, -Total
            value_kind/2,               % +Value, -Kind
            value_closeness/3           % +A, +B, -Closeness
          ]).
:- use_module(library(apply), [exclude/3, foldl/4, maplist/3, maplist/4]).
:- use_module(library(lists), [member/2, same_length/2]).
:- use_module(values/dates, [compare_dates/3]).
:- use_module(values/quantities,
              [compare_quantities/3, quantity_ratio/3, quantity_sum/3, same_dimension/2]).

/** <module> Compare quantities and dates as values

A value stands for the set of amounts or moments that would make it true, and
two values are compared as sets. Arithmetic is exact.

```
?- compare_values(quantity(exactly(2), unit(length, 1)),
                  quantity(at_least(150), unit(length, 1 rdiv 100)),
                  Relation).
Relation = narrower.
```

A value is one of:

  - quantity(Extent, Unit)
    See values/quantities.pl.
  - date(Extent)
    A date or a time of day. See values/dates.pl.
  - either(Values)
    Words with several readings, such as "5 pounds" or "03/04/2025".

An Extent is exactly(X), about(X), nearly(X), less_than(X), at_most(X),
more_than(X), at_least(X) or between(X, Y).
*/

%!  compare_values(+A, +B, -Relation) is det.
%
%   Relation is `equal`, `narrower` (A entails B), `wider`, `overlapping` (both
%   can hold), `disjoint` (they can't) or `incomparable` (they measure different
%   things). Swapping A and B swaps `narrower` and `wider`, and nothing else.

compare_values(A, B, Relation) :-
    (   A == B
    ->  Relation = equal
    ;   findall(One, ( plausible(A, B, X, Y), relation(X, Y, One) ), All),
        exclude(==(incomparable), All, Comparable),
        sort(Comparable, Distinct),
        agreed(Distinct, Relation)
    ).

agreed([], incomparable).
agreed([First|Others], Relation) :-
    (   Others == []
    ->  Relation = First
    ;   Relation = overlapping
    ).

% Beside a sum in euros, "cents" are euro cents.
plausible(A, B, X, Y) :-
    (   readings(A, B, X, Y),
        same_dimension(X, Y)
    *-> true
    ;   readings(A, B, X, Y)
    ).

% Two texts that are ambiguous in the same way are read by the same convention.
readings(either(As), either(Bs), A, B) :-
    same_length(As, Bs),
    maplist(same_convention, As, Bs, Pairs),
    !,
    member(A-B, Pairs).
readings(ValueA, ValueB, A, B) :-
    reading(ValueA, A),
    reading(ValueB, B).

same_convention(date(A), date(B), date(A)-date(B)).
same_convention(quantity(A, Unit), quantity(B, Unit), quantity(A, Unit)-quantity(B, Unit)).

reading(either(Values), Value) :-
    !,
    member(Value, Values).
reading(Value, Value).

relation(date(A), date(B), Relation) :-
    !,
    compare_dates(A, B, Relation).
relation(quantity(A, UnitA), quantity(B, UnitB), Relation) :-
    !,
    compare_quantities(quantity(A, UnitA), quantity(B, UnitB), Relation).
% Four digits may be read as a year in one sentence and as a count in the other.
relation(A, B, Relation) :-
    as_years(A, YearsA),
    as_years(B, YearsB),
    compare_dates(YearsA, YearsB, Relation).

as_years(date(Years), Years) :-
    forall(arg(_, Years, Moment), Moment = [year(_)]).
as_years(quantity(Numbers, unit(number, 1)), Years) :-
    Numbers =.. [Name|Ends],
    Name \== nearly,
    maplist(year, Ends, Moments),
    Years =.. [Name|Moments].

year(Number, [year(Number)]) :-
    integer(Number),
    between(1000, 2100, Number).

%!  sum_values(+Parts:list, -Total) is semidet.
%
%   Total is the sum of the quantities Parts, in the unit of the first. Bounds
%   add up too: "at least 2" and "3" make "at least 5". Fails if there are no
%   parts, if their units do not convert, if they are of a kind that has no sum
%   (dates, ranks, temperatures), or if the total depends on how one is read.

sum_values([First|Others], Total) :-
    findall(Sum, ( reading(First, Start), foldl(plus_part, Others, Start, Sum) ), Sums),
    sort(Sums, [Total]),
    Total = quantity(_, _).

plus_part(Part, Sum0, Sum) :-
    findall(One, ( reading(Part, Reading), quantity_sum(Sum0, Reading, One) ), [Sum]).

%!  value_kind(+Value, -Kind) is det.
%
%   Kind is `quantity` or `date`: the kind of conflict that Value can be in.

value_kind(quantity(_, _), quantity).
value_kind(date(_), date).
value_kind(either([Value|_]), Kind) :-
    value_kind(Value, Kind).

%!  value_closeness(+A, +B, -Closeness:float) is det.
%
%   Closeness is 1 for equal values, 0.75 if one entails the other, 0.5 if they
%   overlap and 0 if they are incomparable. For disjoint values it is from 0.1
%   to 0.4, by the ratio of their sizes. It is symmetric.

value_closeness(A, B, Closeness) :-
    compare_values(A, B, Relation),
    closeness(Relation, A, B, Closeness).

closeness(equal, _, _, 1.0).
closeness(narrower, _, _, 0.75).
closeness(wider, _, _, 0.75).
closeness(overlapping, _, _, 0.5).
closeness(disjoint, A, B, Closeness) :-
    (   quantity_ratio(A, B, Ratio)
    ->  Closeness is 0.1 + 0.3 * Ratio
    ;   Closeness = 0.25
    ).
closeness(incomparable, _, _, 0.0).
