:- module(semsim_intervals,
          [ compare_intervals/3,        % +A, +B, -Relation
            converse/2,                 % +Relation, -Converse
            with_detail/3               % +Relation, +IfEqual, -Detailed
          ]).

/** <module> How two intervals lie

An interval is interval(Low, High). An end is Number-Nudge, where Nudge is 0 for
a closed end, 1 for just above Number and -1 for just below it. Number is a
rational or an infinite float, so the standard order of terms orders the ends.
*/

%!  compare_intervals(+A, +B, -Relation) is det.
%
%   Relation is `equal`, `narrower`, `wider`, `overlapping` or `disjoint`.

compare_intervals(A, B, Relation) :-
    (   A == B
    ->  Relation = equal
    ;   inside(A, B)
    ->  Relation = narrower
    ;   inside(B, A)
    ->  Relation = wider
    ;   ( below(A, B) ; below(B, A) )
    ->  Relation = disjoint
    ;   Relation = overlapping
    ).

inside(interval(Low, High), interval(OuterLow, OuterHigh)) :-
    OuterLow @=< Low,
    High @=< OuterHigh.

below(interval(_, High), interval(Low, _)) :-
    High @< Low.

%!  converse(+Relation, -Converse) is det.
%
%   Converse holds from B to A when Relation holds from A to B.

converse(narrower, wider) :- !.
converse(wider, narrower) :- !.
converse(Relation, Relation).

%!  with_detail(+Relation, +IfEqual, -Detailed) is det.
%
%   Relation holds from A to B when a detail that only A has is left out, and
%   Detailed holds with it. IfEqual is `narrower` if the detail counts, else `equal`.

with_detail(equal, IfEqual, IfEqual) :- !.
with_detail(wider, narrower, overlapping) :- !.
with_detail(Relation, _, Relation).
