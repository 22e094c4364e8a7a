:- module(semsim_solve,
          [ solve/5                     % +Literal, +Usable, +Deadline, +Solution0, -Outcome
          ]).
:- use_module(library(apply), [maplist/2, partition/4]).
:- use_module(library(lists), [member/2]).
:- use_module(resolvents, [candidates/3]).

/** <module> The meta-interpreter: resolve one more literal of a goal

The facts' individuals are constants. The goal's become Prolog variables,
shared between its literals, so that Prolog does the unifying.

A solution is `solution(Bindings, Steps)`. Bindings is an open list that pairs
the goal's individuals with their variables. Steps are those of refute/5,
latest first. The empty solution is `solution(_, [])`.
*/

%!  solve(+Literal, +Usable, +Deadline:integer, +Solution0, -Outcome) is det.
%
%   Resolve Literal jointly with those that Solution0 has resolved. Outcome is
%   `proved(Solution)`, `no_match`, `not_jointly` or, if the search for other
%   bindings takes the count of inferences past Deadline, `inference_limit`.

solve(Literal, Usable, Deadline, solution(Bindings, Steps), Outcome) :-
    Step = resolved(Literal, Instance, _),
    (   instance(Literal, Bindings, Instance),
        resolve(Step, Usable)
    ->  Outcome = proved(solution(Bindings, [Step|Steps]))
    ;   instance(Literal, _, Instance),
        \+ resolve(Step, Usable)
    ->  Outcome = no_match
    ;   statistics(inferences, Now),
        Limit is max(1, Deadline - Now),
        call_with_inference_limit(rebind([Step|Steps], Usable, Solution), Limit, Result)
    ->  (   Result == inference_limit_exceeded
        ->  Outcome = inference_limit
        ;   Outcome = proved(Solution)
        )
    ;   Outcome = not_jointly
    ).

% memberchk/2 finds an individual's variable, or adds one to the open list.
instance(n(Word, X),  Bindings, n(Word, A))  :- memberchk(X-A, Bindings).
instance(v(Word, X),  Bindings, v(Word, A))  :- memberchk(X-A, Bindings).
instance(m(Word, X),  Bindings, m(Word, A))  :- memberchk(X-A, Bindings).
instance(o(Word, X),  Bindings, o(Word, A))  :- memberchk(X-A, Bindings).
instance(ne(Type, X), Bindings, ne(Type, A)) :- memberchk(X-A, Bindings).
instance(sr(Relation, X, Y), Bindings, sr(Relation, A, B)) :-
    memberchk(X-A, Bindings),
    memberchk(Y-B, Bindings).

% Backtrack over bindings, never over drops. What shares no variable with the
% new literal cannot help it, and backtracking through that takes exponential time.
rebind(Steps0, Usable, solution(Bindings, Steps)) :-
    unbind(Steps0, Steps, [New|Earlier], Occurrences),
    keysort(Occurrences, Sorted),
    share_variables(Sorted, Bindings),
    movable(New, Earlier, Movable),
    solve_component(New, Movable, Usable, Unconnected),
    maplist(restore, Unconnected).

% First rebind only the literals adjacent to the new one. That usually works, and saves searching a
% long chain of relations again for each of its literals.
movable(New, Earlier, Adjacent) :-
    partition(adjacent(New), Earlier, Adjacent, [Held|Others]),
    maplist(restore, [Held|Others]).
movable(_, Earlier, Earlier).

adjacent(resolved(New, _, _)-_, resolved(Literal, _, _)-_) :-
    ( arg(2, New, X) ; arg(3, New, X) ),
    ( arg(2, Literal, X) ; arg(3, Literal, X) ),
    !.

unbind([], [], [], []).
unbind([Step0|Steps0], [Step|Steps], Subgoals, Occurrences) :-
    (   Step0 = resolved(Literal, _, _)
    ->  loose_instance(Literal, Instance, Occurrences, Later),
        Step = resolved(Literal, Instance, _),
        Subgoals = [Step-Step0|Rest]
    ;   Step = Step0,
        Subgoals = Rest,
        Occurrences = Later
    ),
    unbind(Steps0, Steps, Rest, Later).

% Each occurrence of an individual gets a variable of its own. Sorting them
% together is quicker than instance/3, which would look each one up.
loose_instance(n(Word, X),  n(Word, A))  --> [X-A].
loose_instance(v(Word, X),  v(Word, A))  --> [X-A].
loose_instance(m(Word, X),  m(Word, A))  --> [X-A].
loose_instance(o(Word, X),  o(Word, A))  --> [X-A].
loose_instance(ne(Type, X), ne(Type, A)) --> [X-A].
loose_instance(sr(Relation, X, Y), sr(Relation, A, B)) --> [X-A, Y-B].

share_variables([], _).
share_variables([X-A|Occurrences], Bindings) :-
    (   Occurrences = [X-A|_]
    ->  Bindings = Rest
    ;   Bindings = [X-A|Rest]
    ),
    share_variables(Occurrences, Rest).

restore(Step-Step).

solve_component(Step-_, Others, Usable, Unconnected) :-
    resolve(Step, Usable),
    (   select_connected(Others, Next, Rest)
    ->  solve_component(Next, Rest, Usable, Unconnected)
    ;   Unconnected = Others
    ).

resolve(resolved(_, Instance, Reason), Usable) :-
    candidates(Usable, Instance, Candidates),
    (   ground(Instance)
    ->  memberchk(Instance-Reason, Candidates)
    ;   member(Instance-Reason, Candidates)
    ).

% Facts are ground, so a bound argument is one shared with a resolved subgoal.
select_connected([Subgoal|Subgoals], Next, Rest) :-
    Subgoal = resolved(_, Instance, _)-_,
    (   ( arg(2, Instance, X) ; arg(3, Instance, X) ),
        nonvar(X)
    ->  Next = Subgoal,
        Rest = Subgoals
    ;   Rest = [Subgoal|Rest1],
        select_connected(Subgoals, Next, Rest1)
    ).
