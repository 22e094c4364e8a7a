:- module(semsim_veto,
          [ may_assume/3,               % +Proof, ?Direction, ?Claim
            may_conclude/3,             % +Proof, +Verdict, +Confidence
            allows_entailment/1         % +Conflict
          ]).
:- use_module(library(lists), [member/2]).
:- use_module('../align/graph', [graph_nodes/2, has/3]).
:- use_module(obstacles, [obstacle_kind/3]).
:- use_module(proof_tree, [step_in/2]).

/** <module> When an inference model may be asked, and believed

Such a model reads rewordings well, and fails at logic. The prover's logical obstacles are
real where it has understood the pair, and elsewhere mostly come from a poor parse or
alignment. So logic has a veto where the sentences are close, or short. The figures were
chosen on the dev halves of the inference sets.
*/

%!  may_conclude(+Proof, +Verdict:atom, +Confidence:float) is semidet.
%
%   Verdict may rest on an opinion with this Confidence. Much the same words in other
%   relations are never assumed equivalent: the model is as sure of a scrambled sentence.

may_conclude(graded(_, _, A, B, _, _), Verdict, Confidence) :-
    ( memberchk(Verdict-Least, [equivalent-0.9, contradiction-0.98]) -> true ; Least = 0.5 ),
    Confidence >= Least,
    \+ ( Verdict == equivalent,
         covered(A, 0.8),
         covered(B, 0.8),
         member(side(_, _, Steps, _), [A, B]),
         memberchk(step(relation(_, _, _, detached), _, _), Steps)
       ).

%!  may_assume(+Proof, ?Direction:atom, ?Claim:atom) is nondet.
%
%   The proof leaves it open whether the premise `entails` or `excludes` the goal, and logic
%   has no objection.

may_assume(graded(Verdict, _, A, B, Conflicts, _), Direction, Claim) :-
    Verdict \== contradiction,
    member(Direction-Goal-Premise, [a_to_b-B-A, b_to_a-A-B]),
    \+ \+ obstacle(Goal, _),
    \+ obstacle(Goal, nothing_said),
    covered(Goal, 0.15),
    (   Claim = entails,
        forall(member(Conflict, Conflicts),
               ( allows_entailment(Conflict), \+ claims_more(Goal, Conflict) )),
        \+ objection(Goal, Premise)
    ;   Claim = excludes,
        memberchk(Verdict, [related, unrelated]),
        once(same_subject(Goal, Conflicts))
    ).

%!  allows_entailment(+Conflict) is semidet.
%
%   One side only says more, as "must" does beside "may".

allows_entailment(conflict(modality, _, _, _)).
allows_entailment(conflict(_, _, _, values(_, _, nested))).

claims_more(Goal, conflict(Kind, _, _, _)) :-
    obstacle(Goal, Why),
    obstacle_kind(Why, Kind, false).

objection(Goal, _) :-
    obstacle(Goal, Why),
    memberchk(Why, [party, obligation]).
% Nothing is reworded, so there is nothing for the model to read.
objection(Goal, Premise) :-
    covered(Goal, 0.999),
    has_at_most(15, Premise).
% The converse is proved, so the pair was understood.
objection(Goal, Premise) :-
    \+ obstacle(Premise, _),
    logical(Goal, _).
objection(Goal, Premise) :-
    has_at_most(5, Premise),
    (   covered(Goal, 0.8),
        logical(Goal, _)
    ;   covered(Goal, 0.7),
        ( obstacle(Goal, role) ; logical(Goal, _) ; \+ obstacle(Premise, _) ),
        \+ obstacle(Goal, unproved)
    ).
% WordNet's "narrower" is often a synonym in context.
objection(Goal, Premise) :-
    covered(Goal, 0.8),
    covered(Premise, 0.8),
    logical(Goal, Why),
    \+ memberchk(Why, [too_narrow, group, generic]).
% The prover compares the tenses of words only once it has linked them.
objection(Goal, Premise) :-
    covered(Goal, 0.5),
    covered(Premise, 0.5),
    Goal = side(Own, _, Steps, _),
    Premise = side(Other, _, _, _),
    member(step(word(X, Y, _, kept), _, _), Steps),
    has(Own, X, predicate(Tense, _)),
    has(Other, Y, predicate(Given, _)),
    msort([Tense, Given], [future, past]).
% These are seldom artefacts where nothing else is in the way.
objection(Goal, _) :-
    forall(obstacle(Goal, Why), memberchk(Why, [quantity, listed, date, restriction, alternative])).

% These models call any two scenes contradictory, so both must speak of one known thing.
same_subject(Goal, Conflicts) :-
    \+ covered(Goal, 0.999),
    \+ ( logical(Goal, Why), memberchk(Why, [role_swap, name, date, tense, degree, too_narrow]) ),
    Goal = side(Graph, _, _, Derivation),
    (   member(conflict(Kind, _, _, _), Conflicts),
        memberchk(Kind, [negation, antonym])
    ;   step_in(Derivation, used(goal-X, _, _)),
        atom(X),
        has(Graph, X, subject),
        \+ has(Graph, X, indefinite(marked)),
        obstacle(Goal, unproved)
    ).

covered(side(_, Coverage, _, _), Least) :-
    Coverage >= Least.

has_at_most(Most, side(Graph, _, _, _)) :-
    graph_nodes(Graph, Words),
    length(Words, Count),
    Count =< Most.

obstacle(side(_, _, _, Derivation), Why) :-
    member(obstacle(Why, _), Derivation).

logical(Side, Why) :-
    obstacle(Side, Why),
    obstacle_kind(Why, _, false).
