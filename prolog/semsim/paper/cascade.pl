:- module(semsim_cascade,
          [ anchors/2,                  % +Goal, -Anchors
            cascade/4                   % +Dropped, +Goal0, -Goal, -Unbound
          ]).
:- use_module(library(lists), [selectchk/3]).
:- use_module('../core/literal', [concept/3]).

/** <module> Drop the relations and entity types that a drop leaves unbound

A literal is unbound when none of its arguments still has a concept. A relation
that has lost only one of its two stays.
*/

%!  anchors(+Goal:list, -Anchors:list) is det.
%
%   The individual of each concept in Goal.

anchors([], []).
anchors([Literal|Literals], Anchors) :-
    (   concept(Literal, _, X)
    ->  Anchors = [X|Rest]
    ;   Anchors = Rest
    ),
    anchors(Literals, Rest).

%!  cascade(+Dropped, +Goal0, -Goal, -Unbound:list) is det.
%
%   Goal is Goal0 without the literals, Unbound, that dropping Dropped leaves
%   unbound. Both are `goal(Anchors, Steps, Pending)`: the anchors/2 of the
%   concepts left, the steps so far (latest first) and the literals to come.

cascade(Dropped, goal(Anchors0, Steps0, Pending0), goal(Anchors, Steps, Pending), Unbound) :-
    concept(Dropped, _, X),
    !,
    selectchk(X, Anchors0, Anchors),
    drop_pending(Pending0, X, Anchors, Pending, Later),
    drop_kept(Steps0, X, Anchors, Steps, Later, Unbound).
cascade(_, Goal, Goal, []).

drop_pending([], _, _, [], []).
drop_pending([Literal|Literals], X, Anchors, Pending, Unbound) :-
    (   unbound(Literal, X, Anchors)
    ->  Unbound = [Literal|Unbound1],
        drop_pending(Literals, X, Anchors, Pending, Unbound1)
    ;   Pending = [Literal|Pending1],
        drop_pending(Literals, X, Anchors, Pending1, Unbound)
    ).

% A hand-written form may put a relation before its concepts.
drop_kept([], _, _, [], Unbound, Unbound).
drop_kept([Step|Steps0], X, Anchors, Steps, Later, Unbound) :-
    (   Step = resolved(Literal, _, _),
        unbound(Literal, X, Anchors)
    ->  drop_kept(Steps0, X, Anchors, Steps, [Literal|Later], Unbound)
    ;   Steps = [Step|Steps1],
        drop_kept(Steps0, X, Anchors, Steps1, Later, Unbound)
    ).

unbound(ne(_, X), X, Anchors) :-
    \+ memberchk(X, Anchors).
unbound(sr(_, Head, Dependent), X, Anchors) :-
    ( Head == X -> true ; Dependent == X ),
    \+ memberchk(Head, Anchors),
    \+ memberchk(Dependent, Anchors).
