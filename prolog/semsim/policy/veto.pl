:- module(semsim_veto,
          [ may_assume/3,               % +Proof, ?Direction, ?Claim
            veto/4,                     % +Proof, ?Direction, ?Claim, -Name
            may_conclude/3,             % +Proof, +Verdict, +Confidence
            allows_entailment/1         % +Conflict
          ]).
:- use_module(library(lists), [member/2]).
:- use_module('../align/graph', [graph_nodes/2, has/3, node_parts/5]).
:- use_module('../logic/exclusion', [allows_a_range/2]).
:- use_module('../logic/obstacles', [obstacle_kind/3]).
:- use_module('../logic/proof_record',
              [ goal_and_premise/4, graded_conflicts/2, graded_verdict/2, side_coverage/2,
                side_derivation/2, side_graph/2, side_steps/2
              ]).
:- use_module('../logic/proof_tree', [step_in/2]).

/** <module> When an inference model may be asked, and believed

Such a model reads rewordings well, and fails at logic. The prover's logical obstacles are
real where it has understood the pair, and elsewhere mostly come from a poor parse or
alignment. So logic has a veto where the sentences are close, or short. Each veto has a name,
and `eval --experiment vetoes` prints how often it is right on dev data.
*/

%!  may_conclude(+Proof, +Verdict:atom, +Confidence:float) is semidet.
%
%   Verdict may rest on an opinion with this Confidence.

may_conclude(Proof, Verdict, Confidence) :-
    ( memberchk(Verdict-Least, [equivalent-0.9, contradiction-0.98]) -> true ; Least = 0.5 ),
    Confidence >= Least,
    \+ ( Verdict == equivalent, veto(Proof, _, equivalent, _) ).

%!  may_assume(+Proof, ?Direction:atom, ?Claim:atom) is nondet.
%
%   The proof leaves it open whether the premise `entails` or `excludes` the goal, and logic
%   has no veto.

may_assume(Proof, Direction, Claim) :-
    member(Claim, [entails, excludes]),
    open_question(Proof, Direction, Claim, Pair),
    \+ objection(Claim, _, Pair).

%!  veto(+Proof, ?Direction:atom, ?Claim:atom, -Name:atom) is nondet.
%
%   The proof leaves Claim open, but no model may settle it. Claim is `entails`, `excludes`
%   or `equivalent`.

veto(Proof, Direction, Claim, Name) :-
    member(Claim, [entails, excludes, equivalent]),
    open_question(Proof, Direction, Claim, Pair),
    setof(Each, objection(Claim, Each, Pair), Names),
    member(Name, Names).

open_question(Proof, Direction, Claim, pair(Goal, Premise, Conflicts)) :-
    graded_verdict(Proof, Verdict),
    Verdict \== contradiction,
    ( Claim == excludes -> memberchk(Verdict, [related, unrelated]) ; true ),
    graded_conflicts(Proof, Conflicts),
    goal_and_premise(Proof, Direction, Goal, Premise),
    \+ \+ obstacle(Goal, _).

%!  allows_entailment(+Conflict) is semidet.
%
%   One side only says more, as "must" does beside "may".

allows_entailment(conflict(modality, _, _, _)).
allows_entailment(conflict(_, _, _, values(_, _, nested))).

claims_more(Goal, conflict(Kind, _, _, _)) :-
    obstacle(Goal, Why),
    obstacle_kind(Why, Kind, false).

objection(Claim, little_in_common, pair(Goal, _, _)) :-
    Claim \== equivalent,
    ( obstacle(Goal, nothing_said) -> true ; \+ covered(Goal, 0.15), \+ has_at_most(3, Goal) ).
% In a loose alignment, words that were never meant to match look like a conflict.
objection(entails, Name, pair(Goal, Premise, Conflicts)) :-
    member(Conflict, Conflicts),
    ( allows_entailment(Conflict) -> claims_more(Goal, Conflict) ; true ),
    arg(1, Conflict, Kind),
    ( memberchk(Kind-Least, [negation-0.75, antonym-0.66, name-0.66]) -> true ; Least = 0 ),
    ( covered(Goal, 0.66), covered(Premise, Least) -> true ; has_at_most(5, Premise) ),
    atom_concat(Kind, '_conflict', Name).
objection(entails, other_duty, pair(Goal, _, _)) :-
    side_steps(Goal, Steps),
    memberchk(step(force(_, _, _), _, _), Steps),
    obstacle(Goal, Why),
    memberchk(Why, [party, obligation]).
% Nothing is reworded, so there is nothing for the model to read.
objection(entails, same_words, pair(Goal, Premise, _)) :-
    covered(Goal, 0.999),
    has_at_most(15, Premise).
% The pair was understood.
objection(entails, converse_proved, pair(Goal, Premise, _)) :-
    \+ obstacle(Premise, _),
    logical(Goal, _).
objection(entails, short_premise, pair(Goal, Premise, _)) :-
    has_at_most(5, Premise),
    (   covered(Goal, 0.8),
        logical(Goal, _)
    ;   covered(Goal, 0.7),
        ( lacks_participant(Goal) ; logical(Goal, _) ; \+ obstacle(Premise, _) ),
        \+ obstacle(Goal, unproved)
    ).
% The other obstacles mostly come from two parses that differ.
objection(entails, close_pair, pair(Goal, Premise, _)) :-
    covered(Goal, 0.8),
    covered(Premise, 0.8),
    obstacle(Goal, Why),
    memberchk(Why, [denied, not_denied, weaker, antonym, role_swap, not_asserted, hedged(_)]).
% The prover compares the tenses of words only once it has linked them.
objection(entails, past_and_future, pair(Goal, Premise, _)) :-
    covered(Goal, 0.5),
    covered(Premise, 0.5),
    side_graph(Goal, Own),
    side_graph(Premise, Other),
    side_steps(Goal, Steps),
    member(step(word(X, Y, _, kept), _, _), Steps),
    has(Own, X, predicate(Tense, _)),
    has(Other, Y, predicate(Given, _)),
    msort([Tense, Given], [future, past]).
% These are seldom artefacts where nothing else is in the way.
objection(entails, limit_alone, pair(Goal, _, _)) :-
    forall(obstacle(Goal, Why),
           memberchk(Why,
                     [ quantity, listed, of_whole, date, restriction, alternative, hedged(_), whole,
                       name
                     ])).
% The model is as sure of a scrambled sentence as of the sentence itself.
objection(equivalent, scrambled, pair(Goal, Premise, _)) :-
    covered(Goal, 0.8),
    covered(Premise, 0.8),
    member(Side, [Goal, Premise]),
    side_steps(Side, Steps),
    memberchk(step(relation(_, _, _, detached), _, _), Steps).
objection(excludes, nothing_to_exclude, pair(Goal, _, _)) :-
    (   covered(Goal, 0.999)
    ;   logical(Goal, Why),
        memberchk(Why, [role_swap, name, date, tense, degree, too_narrow])
    ).
objection(excludes, room_for_both, pair(Goal, _, Conflicts)) :-
    side_graph(Goal, Graph),
    Conflicts \== [],
    forall(member(conflict(Kind, _, _, _), Conflicts), memberchk(Kind, [antonym, quantity])),
    graph_nodes(Graph, Words),
    member(X, Words),
    node_parts(Graph, X, Concept, _, Traits),
    allows_a_range(Concept, Traits).
% These models call any two scenes contradictory, so both must speak of one known thing.
objection(excludes, other_subject, pair(Goal, _, Conflicts)) :-
    \+ same_subject(Goal, Conflicts).

same_subject(_, Conflicts) :-
    member(conflict(Kind, _, _, _), Conflicts),
    memberchk(Kind, [negation, antonym]).
same_subject(Goal, _) :-
    side_graph(Goal, Graph),
    side_derivation(Goal, Derivation),
    step_in(Derivation, used(goal-X, _, _)),
    atom(X),
    has(Graph, X, subject),
    \+ has(Graph, X, indefinite(marked)),
    obstacle(Goal, Why),
    memberchk(Why, [unproved, sense]).

% The subject or object of a verb, which no preposition marks.
lacks_participant(Side) :-
    side_graph(Side, Graph),
    side_derivation(Side, Derivation),
    member(obstacle(role, [goal-Head, _]), Derivation),
    has(Graph, Head, predicate(_, _)).

covered(Side, Least) :-
    side_coverage(Side, Coverage),
    Coverage >= Least.

has_at_most(Most, Side) :-
    side_graph(Side, Graph),
    graph_nodes(Graph, Words),
    length(Words, Count),
    Count =< Most.

obstacle(Side, Why) :-
    side_derivation(Side, Derivation),
    member(obstacle(Why, _), Derivation).

logical(Side, Why) :-
    obstacle(Side, Why),
    obstacle_kind(Why, _, false).
