:- module(semsim_proof,
          [ dropped_literals/2,         % +Steps, -Literals
            step_premises/2,            % +Step, -Facts
            proof_counts/3,             % +Proof, -Kept, -Total
            running_counts/2,           % +Proof, -Counts
            mean_score/3                % +Proof1, +Proof2, -Score
          ]).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply), [foldl/5]).
:- use_module(library(lists), [append/3, member/2]).

/** <module> Read a proof

Scores, features and explanations all come from the term that refute/5
returns, so they cannot disagree.
*/

%!  dropped_literals(+Steps:list, -Literals:list) is det.
%
%   All that Steps drop, the cascade included.

dropped_literals([], []).
dropped_literals([Step|Steps], Literals) :-
    (   Step = dropped(Literal, _, Unbound)
    ->  append([Literal|Unbound], Rest, Literals)
    ;   Literals = Rest
    ),
    dropped_literals(Steps, Rest).

%!  step_premises(+Step, -Facts:list) is det.
%
%   The facts on which Step rests.

step_premises(dropped(_, _, _), []).
step_premises(resolved(_, Instance, Reason), Facts) :-
    premises(Reason, Instance, Facts).

premises(fact, Fact, [Fact]).
premises(chain(Fact, _), _, [Fact]).
premises(knowledge(_, Facts), _, Facts).

%!  proof_counts(+Proof, -Kept:nonneg, -Total:nonneg) is det.
%
%   Proof keeps Kept of its goal's Total literals.

proof_counts(proof(_, Steps, _), Kept, Total) :-
    aggregate_all(count, member(resolved(_, _, _), Steps), Kept),
    dropped_literals(Steps, Dropped),
    length(Dropped, Lost),
    Total is Kept + Lost.

%!  running_counts(+Proof, -Counts:list(nonneg)) is det.
%
%   How many of the goal's literals are left after each step.

running_counts(Proof, Counts) :-
    Proof = proof(_, Steps, _),
    proof_counts(Proof, _, Total),
    foldl(left_after, Steps, Counts, Total, _).

left_after(Step, Left, Before, Left) :-
    dropped_literals([Step], Dropped),
    length(Dropped, Lost),
    Left is Before - Lost.

%!  mean_score(+Proof1, +Proof2, -Score:float) is det.
%
%   A pair's score, from the proofs of its two directions.

mean_score(proof(Score1, _, _), proof(Score2, _, _), Score) :-
    Score is (Score1 + Score2) / 2.
