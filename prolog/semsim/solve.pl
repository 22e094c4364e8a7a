:- module(semsim_solve,
          [ solve/5                     % +Literal, +Usable, +Deadline, +Solution0, -Outcome
          ]).
:- use_module(library(apply), [maplist/2]).
:- use_module(library(lists), [member/2]).
:- use_module(usable, [candidates/3]).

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
    candidates(Usable, Literal, Candidates),
    (   instance(Literal, Bindings, Instance),
        memberchk(Instance-Reason, Candidates)
    ->  Outcome = proved(solution(Bindings, [resolved(Literal, Instance, Reason)|Steps]))
    ;   instance(Literal, _, Alone),
        \+ memberchk(Alone-_, Candidates)
    ->  Outcome = no_match
    ;   statistics(inferences, Now),
        Limit is max(1, Deadline - Now),
        call_with_inference_limit(rebind([resolved(Literal, _, _)|Steps], Usable, Solution),
                                  Limit, Result)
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
    unbind(Steps0, Bindings, Steps, [New|Earlier]),
    solve_component(New, Earlier, Usable, Unconnected),
    maplist(restore, Unconnected).

unbind([], _, [], []).
unbind([Step0|Steps0], Bindings, [Step|Steps], Subgoals) :-
    (   Step0 = resolved(Literal, _, _)
    ->  instance(Literal, Bindings, Instance),
        Step = resolved(Literal, Instance, _),
        Subgoals = [Step-Step0|Rest]
    ;   Step = Step0,
        Subgoals = Rest
    ),
    unbind(Steps0, Bindings, Steps, Rest).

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
