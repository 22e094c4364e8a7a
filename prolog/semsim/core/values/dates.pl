:- module(semsim_dates,
          [ compare_dates/3,            % +A, +B, -Relation
            field/3                     % +Name, +Moment, -Number
          ]).
:- use_module(library(apply), [exclude/3, maplist/3]).
:- use_module(library(date), [day_of_the_week/2]).
:- use_module(library(lists), [append/3, member/2, selectchk/3]).
:- use_module(library(ordsets), [ord_subset/2]).
:- use_module(intervals, [compare_intervals/3, converse/2, with_detail/3]).

/** <module> Compare dates and times, whole or partial

A moment is a list of the fields that its words give:

  - decade(1980), year(2025), quarter(1), month(3), day(31), weekday(1)
    Monday is 1. A year BC is negative.
  - every(N)
    "Every other Monday" is every(2) and weekday(1).
  - zone(Seconds)
    How far the clock is ahead of UTC.
  - dial(Seconds), pm(0 or 1)
    "5 o'clock" has a dial but no pm.
  - days_ahead(N), weeks_ahead(N), months_ahead(N), quarters_ahead(N), years_ahead(N)
    "Yesterday" is days_ahead(-1).
  - part_of_day(1 to 4)
    Morning, afternoon, evening or night.
  - direction(-1, 0 or 1)
    The "last", "this" or "next" before a weekday or a month.

Besides the extents of values.pl there is period(From, To), for "from Monday to
Friday". It states both ends, where between/2 only limits a moment.
*/

%!  compare_dates(+A, +B, -Relation) is det.
%
%   Relation between the extents A and B is as for compare_values/3. Where one is
%   a bound and the other leaves out the year, they are taken to share it, though never so
%   as to prove a year that was not given.

compare_dates(A, B, Relation) :-
    (   stated(A, zone(ZoneA)),
        stated(B, zone(ZoneB))
    ->  Zone is min(ZoneA, ZoneB),
        across_zones(Zone, A, B, Relation)
    ;   stated(A, zone(_))
    ->  without_zone(A, Local),
        compare_local(Local, B, Found),
        with_detail(Found, narrower, Relation)
    ;   stated(B, zone(_))
    ->  compare_dates(B, A, Found),
        converse(Found, Relation)
    ;   compare_local(A, B, Relation)
    ).

stated(Extent, Field) :-
    arg(_, Extent, Fields),
    memberchk(Field, Fields),
    !.

without_zone(Extent, Local) :-
    Extent =.. [Name|Moments],
    maplist(exclude(subsumes_term(zone(_))), Moments, Plain),
    Local =.. [Name|Plain].

% If the conversion crosses midnight, the date would change too, so the result is `overlapping`.
across_zones(Zone, A, B, Relation) :-
    (   in_zone(Zone, A, LocalA),
        in_zone(Zone, B, LocalB)
    ->  compare_local(LocalA, LocalB, Relation)
    ;   Relation = overlapping
    ).

in_zone(Zone, Extent, Local) :-
    Extent =.. [Name|Moments],
    maplist(on_clock_of(Zone), Moments, Moved),
    Local =.. [Name|Moved].

on_clock_of(Zone, Fields, Moved) :-
    (   selectchk(zone(Own), Fields, Local)
    ->  true
    ;   Own = Zone,
        Local = Fields
    ),
    (   Own =:= Zone
    ->  Moved = Local
    ;   selectchk(dial(Dial), Local, WithoutDial),
        selectchk(pm(Half), WithoutDial, Day),
        Seconds is Half * 43200 + Dial - (Own - Zone),
        Seconds >= 0,
        divmod(Seconds, 43200, NewHalf, NewDial),
        Moved = [dial(NewDial), pm(NewHalf)|Day]
    ).

compare_local(WrittenA, WrittenB, Relation) :-
    completed(WrittenA, A),
    completed(WrittenB, B),
    compare_extents(A, B, Relation).

completed(Written, Extent) :-
    Written =.. [Name|Moments],
    maplist(with_implied, Moments, Completed),
    Extent =.. [Name|Completed].

with_implied(Fields, All) :-
    findall(Field, implied(Fields, Field), Implied),
    append(Fields, Implied, Unsorted),
    sort(Unsorted, All).

implied(Fields, decade(Decade)) :-
    memberchk(year(Year), Fields),
    Decade is Year div 10 * 10.
implied(Fields, quarter(Quarter)) :-
    memberchk(month(Month), Fields),
    Quarter is (Month + 2) // 3.
implied(Fields, weekday(Weekday)) :-
    \+ memberchk(weekday(_), Fields),
    memberchk(year(Year), Fields),
    memberchk(month(Month), Fields),
    memberchk(day(Day), Fields),
    day_of_the_week(date(Year, Month, Day), Weekday).

compare_extents(A, B, equal) :-
    A == B,
    !.
compare_extents(exactly(A), exactly(B), Relation) :-
    !,
    compare_moments(A, B, Relation).
compare_extents(period(FromA, ToA), period(FromB, ToB), Relation) :-
    !,
    compare_moments(FromA, FromB, From),
    compare_moments(ToA, ToB, To),
    both(From, To, Relation).
compare_extents(A, B, Relation) :-
    A =.. [_|MomentsA],
    B =.. [_|MomentsB],
    append(MomentsA, MomentsB, Moments),
    (   axis(Moments, Axis),
        interval(A, Axis, IntervalA),
        interval(B, Axis, IntervalB)
    ->  compare_intervals(IntervalA, IntervalB, Found),
        (   member(Found-Inner-Outer, [narrower-A-B, wider-B-A]),
            stated(Outer, year(_)),
            \+ stated(Inner, year(_))
        ->  Relation = overlapping
        ;   Relation = Found
        )
    ;   MomentsA = [FirstA|_],
        MomentsB = [FirstB|_],
        unordered(FirstA, FirstB, Relation)
    ).

both(Relation, Relation, Relation) :- !.
both(disjoint, _, disjoint) :- !.
both(_, disjoint, disjoint) :- !.
both(equal, Relation, Relation) :- !.
both(Relation, equal, Relation) :- !.
both(_, _, overlapping).

compare_moments(A, B, Relation) :-
    (   A == B
    ->  Relation = equal
    ;   clash(A, B)
    ->  Relation = disjoint
    ;   ( memberchk(every(_), A) ; memberchk(every(_), B) )
    ->  unordered(A, B, Relation)
    ;   ord_subset(B, A)
    ->  Relation = narrower
    ;   ord_subset(A, B)
    ->  Relation = wider
    ;   from_now(A, B, Found)
    ->  Relation = Found
    ;   from_now(B, A, Found)
    ->  converse(Found, Relation)
    ;   unordered(A, B, Relation)
    ).

clash(A, B) :-
    member(Field, A),
    functor(Field, Name, 1),
    functor(Other, Name, 1),
    memberchk(Other, B),
    Other \== Field.

% Relative dates, where A's unit is shorter than B's. "Yesterday" is taken to exclude "last month".
from_now([A], [B], Relation) :-
    ahead(A, Short, StepsA),
    ahead(B, Long, StepsB),
    Short < Long,
    (   StepsB =\= 0
    ->  Relation = disjoint
    ;   StepsA =:= 0
    ->  Relation = narrower
    ;   Relation = overlapping
    ).

ahead(days_ahead(Steps), 1, Steps).
ahead(weeks_ahead(Steps), 7, Steps).
ahead(months_ahead(Steps), 30, Steps).
ahead(quarters_ahead(Steps), 91, Steps).
ahead(years_ahead(Steps), 365, Steps).

% "Monday" and "3 March" may be one day. "Monday" and "6 pm" answer different questions.
unordered(A, B, Relation) :-
    (   tells(A, Aspect),
        tells(B, Aspect)
    ->  Relation = overlapping
    ;   Relation = incomparable
    ).

tells(Fields, Aspect) :-
    member(Field, Fields),
    (   ( Field = dial(_) ; Field = pm(_) )
    ->  Aspect = time
    ;   Aspect = day
    ).

% Axis lists the fields by which to order Moments, from the coarsest that they all have. Each is
% Field-Count-First: the next coarser field holds Count of them, numbered from First.
axis(Moments, Axis) :-
    scales(Scales),
    append(_, Axis, Scales),
    Axis = [Name-_-_|_],
    forall(member(Moment, Moments), field(Name, Moment, _)),
    !,
    % "Before 9:00" cannot be ordered with "2 pm".
    \+ ( Name == dial, member(Moment, Moments), memberchk(pm(_), Moment) ).

scales([decade-1-0, year-10-0, quarter-4-1, month-3-1, day-31-1, pm-2-0, dial-43200-0]).
scales([weekday-7-1]).
scales([Name-1-0]) :-
    ahead(Field, _, _),
    functor(Field, Name, 1).

%!  field(+Name:atom, +Moment:list, -Number) is semidet.

field(Name, Fields, Number) :-
    Field =.. [Name, Number],
    memberchk(Field, Fields).

% The first and last tick of a moment, where a tick is one step of the finest scale.
ticks(Fields, [Name-_-_|Finer], First, Last) :-
    field(Name, Fields, Number),
    (   Name == decade
    ->  Start is Number // 10
    ;   Start = Number
    ),
    refined(Finer, Fields, Start, Start, First, Last).

refined([], _, First, Last, First, Last).
refined([Name-Count-Origin|Finer], Fields, First0, Last0, First, Last) :-
    (   First0 =:= Last0,
        field(Name, Fields, Number)
    ->  First1 is First0 * Count + (Number - Origin) mod Count,
        Last1 = First1
    ;   First1 is First0 * Count,
        Last1 is Last0 * Count + Count - 1
    ),
    refined(Finer, Fields, First1, Last1, First, Last).

% Fails for a range that wraps round, such as 10 pm to 6 am.
interval(Extent, Axis, interval(Low-0, High-0)) :-
    ends(Extent, Axis, From, To),
    Low is From,
    High is To,
    Low =< High.

ends(exactly(X), Axis, First, Last) :-
    ticks(X, Axis, First, Last).
ends(about(X), Axis, First - Margin, Last + Margin) :-
    ticks(X, Axis, First, Last),
    (   memberchk(dial(_), X)
    ->  Margin = 1800
    ;   Margin is Last - First + 1
    ).
ends(less_than(X), Axis, -inf, First - 1) :-
    closing_ticks(X, Axis, First, _).
ends(at_most(X), Axis, -inf, Last) :-
    closing_ticks(X, Axis, _, Last).
ends(more_than(X), Axis, Last + 1, inf) :-
    ticks(X, Axis, _, Last).
ends(at_least(X), Axis, First, inf) :-
    ticks(X, Axis, First, _).
ends(between(X, Y), Axis, First, Last) :-
    ticks(X, Axis, First, _),
    closing_ticks(Y, Axis, _, Last).
ends(period(X, Y), Axis, First, Last) :-
    ends(between(X, Y), Axis, First, Last).

% As an upper limit, midnight ends the day.
closing_ticks([dial(0), pm(0)], _, 86400, 86400) :-
    !.
closing_ticks(Fields, Axis, First, Last) :-
    ticks(Fields, Axis, First, Last).
