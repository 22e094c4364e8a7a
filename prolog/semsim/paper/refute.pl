:- module(semsim_refute,
          [ refute/5                    % +Facts, +Goal, +Axioms, -Proof, +Options
          ]).
:- use_module(library(error), [must_be/2]).
:- use_module(library(lists), [member/2, reverse/2]).
:- use_module(cascade, [anchors/2, cascade/4]).
:- use_module('../core/literal', [literal/4]).
:- use_module(proof, [dropped_literals/2]).
:- use_module(solve, [solve/5]).
:- use_module(resolvents, [usable/3]).

/** <module> Blanco and Moldovan's prover: refute the negated goal, dropping what cannot be proved

The negation of a goal is one clause, and resolving all of its literals away
is a proof. Going left to right, a literal is kept if it can be resolved
jointly with those kept so far, and is dropped for good otherwise. The score
is the share of literals kept.

```
?- refute([n(dog,x1), v(bark,x2), sr(agent,x2,x1)],
          [n(cat,x1), v(bark,x2)], [], Proof, []).
Proof = proof(0.5, [ dropped(n(cat,x1), no_match, []),
                     resolved(v(bark,x2), v(bark,x2), fact) ], []).
```
*/

%!  refute(+Facts:list, +Goal:list, +Axioms:list, -Proof, +Options:list) is det.
%
%   Prove as much as possible of the ground literals Goal from the ground
%   literals Facts. Axioms are as for usable/3. Proof is
%   `proof(Score, Steps, Warnings)`, and each step is one of:
%
%     - resolved(Literal, Instance, Reason)
%       Instance is Literal over the facts' individuals.
%     - dropped(Literal, Cause, Unbound)
%       Cause is `no_match`, `not_jointly` or `inference_limit`. Unbound lists
%       the literals that the cascade dropped with it.
%
%   Options:
%
%     - cascade(+Boolean)
%       Drop the relations and entity types that a drop leaves with no concept.
%       Default `true`.
%     - inference_limit(+Count)
%       Past it, a literal that needs a search is dropped undecided, and
%       Warnings has `inference_limit`. Default 5,000,000.

refute(Facts, Goal, Axioms, proof(Score, Steps, Warnings), Options) :-
    must_be(ground, Facts-Goal),
    ( memberchk(cascade(Cascade), Options) -> true ; Cascade = true ),
    ( memberchk(inference_limit(Limit), Options) -> true ; Limit = 5 000 000 ),
    statistics(inferences, Start),
    Deadline is Start + Limit,
    usable(Facts, Axioms, Usable),
    anchors(Goal, Anchors),
    first_guess(Facts, Goal, Bindings),
    keep_or_drop(Goal, Anchors, solution(Bindings, []), prover(Usable, Deadline, Cascade), Steps),
    score(Goal, Steps, Score),
    (   memberchk(dropped(_, inference_limit, _), Steps)
    ->  Warnings = [inference_limit]
    ;   Warnings = []
    ).

% A form proves itself with no search, however often it repeats a word.
first_guess(Facts, Goal, Bindings) :-
    (   Facts == Goal
    ->  findall(X-X, ( member(Literal, Goal), literal(Literal, _, _, Xs), member(X, Xs) ), Pairs),
        sort(Pairs, Bindings)
    ;   true
    ).

keep_or_drop([], _, solution(_, LatestFirst), _, Steps) :-
    reverse(LatestFirst, Steps).
keep_or_drop([Literal|Pending0], Anchors0, Solution0, Prover, Steps) :-
    Prover = prover(Usable, Deadline, Cascade),
    solve(Literal, Usable, Deadline, Solution0, Outcome),
    (   Outcome = proved(Solution)
    ->  keep_or_drop(Pending0, Anchors0, Solution, Prover, Steps)
    ;   Solution0 = solution(Bindings, Done0),
        after_drop(Cascade, Literal, goal(Anchors0, Done0, Pending0),
                   goal(Anchors, Done, Pending), Unbound),
        Solution = solution(Bindings, [dropped(Literal, Outcome, Unbound)|Done]),
        keep_or_drop(Pending, Anchors, Solution, Prover, Steps)
    ).

after_drop(false, _, Goal, Goal, []).
after_drop(true, Literal, Goal0, Goal, Unbound) :-
    cascade(Literal, Goal0, Goal, Unbound).

score([], _, 0.0).
score([Literal|Literals], Steps, Score) :-
    length([Literal|Literals], Total),
    dropped_literals(Steps, Dropped),
    length(Dropped, Lost),
    Score is (Total - Lost) / float(Total).
