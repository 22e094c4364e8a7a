:- module(semsim_graded_check_verdict,
          [ check_obstacle/3,           % +Goal, +Premise, +Obstacle
            check_verdict/5             % +ForA, +ForB, +Conflicts, +Score, +Verdict
          ]).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(lists), [member/2]).
:- use_module('../../align/polarity', [force_level/3]).
:- use_module(side, [bound/4, edge/4, marked/3, require/2, step/2, word/4]).

/** <module> Entailments agree with the steps, and the verdict with both
*/

%!  check_obstacle(+Goal, +Premise, +Obstacle) is det.
%
%   Obstacle is `none` only if no step stands against the entailment. Any other
%   must show in the steps or the qualifiers.
%
%   @throws proof_fault(Why)

check_obstacle(Goal, Premise, Obstacle) :-
    (   Obstacle == none
    ->  forall(against(Goal, Premise, Why), require(fail, not_entailed(Why)))
    ;   require(shows(Obstacle, Goal, Premise), unfounded(Obstacle))
    ).

against(Goal, _, nothing_shared) :-
    \+ binds_a_word(Goal).
against(Goal, Premise, word(X)) :-
    word(Goal, X, _, _),
    \+ follows(Goal, X, Premise).
against(Goal, _, relation(Head, Role, X)) :-
    step(Goal, relation(Head, Role, X, Outcome)),
    \+ memberchk(Outcome, [proved, loose, near, open]).
against(Goal, _, negation(X)) :-
    is_unmet_negation(Goal, X).
against(_, Premise, premise_negation(Y)) :-
    step(Premise, negation(Y, _, contested)).
against(Goal, Premise, force(X, Cue)) :-
    step(Goal, force(X, Cue, unequal)),
    bound(Goal, X, Y, _),
    once(marked(Goal, X, force(Scale, Level, Cue))),
    \+ ( marked(Goal, X, force(Scale, Wanted, _)),
         marked(Premise, Y, force(Scale, Given, _)),
         force_level(Scale, Wanted, Needed),
         force_level(Scale, Given, Strength),
         ( Strength > Needed, Needed > 0 ; Wanted \== Level, Strength =:= Needed )
       ).

binds_a_word(Side) :-
    word(Side, X, _, _),
    bound(Side, X, _, _).

follows(Goal, X, Premise) :-
    (   bound(Goal, X, Y, link(Relation, _, _))
    ->  entails(Relation, Goal, X),
        forall(marked(Premise, Y, unasserted(Reason)), marked(Goal, X, unasserted(Reason)))
    ;   marked(Goal, X, vacuous)
    ;   is_reversed(Goal, X)
    ;   marked(Goal, X, name(Name)),
        edge(Goal, Head, _, X),
        marked(Goal, Head, name(Name)),
        bound(Goal, Head, _, _)
    ).

entails(equivalent, _, _).
entails(wider, Goal, X) :-
    \+ is_reversed(Goal, X).
entails(narrower, Goal, X) :-
    is_reversed(Goal, X).

is_reversed(Side, X) :-
    aggregate_all(count, reverses(Side, X), Count),
    Count mod 2 =:= 1.

reverses(Side, X) :-
    step(Side, negation(Focus, Cue, Outcome)),
    Outcome \== cancelled,
    once(marked(Side, Focus, negation(Cue, Scope))),
    memberchk(X, [Focus|Scope]).
reverses(Side, X) :-
    marked(Side, _, downward(Scope)),
    memberchk(X, Scope).

is_unmet_negation(Side, X) :-
    step(Side, negation(X, _, Outcome)),
    memberchk(Outcome, [contested, idle]).

shows(nothing_shared, Goal, _) :-
    \+ binds_a_word(Goal).
shows(goal(X, Why), Goal, Premise) :-
    word(Goal, X, _, _),
    in_goal(Why, Goal, X, Premise).
shows(premise(Y, Why), _, Premise) :-
    word(Premise, Y, _, _),
    in_premise(Why, Premise, Y).

in_goal(unproved, Goal, X, _) :-
    \+ bound(Goal, X, _, _).
in_goal(link(Relation), Goal, X, _) :-
    bound(Goal, X, _, link(Relation, _, _)),
    \+ entails(Relation, Goal, X).
in_goal(role(Outcome), Goal, X, _) :-
    step(Goal, relation(_, _, X, Outcome)),
    \+ memberchk(Outcome, [proved, loose, open]).
in_goal(negation, Goal, X, _) :-
    is_unmet_negation(Goal, X).
in_goal(one_way_rule, Goal, X, _) :-
    marked(Goal, X, derived(link(narrower, _, _), _)).
in_goal(force(degree), Goal, X, Premise) :-
    bound(Goal, X, Y, _),
    edge(Premise, Y, greater, _),
    \+ edge(Goal, X, greater, _).
in_goal(Why, Goal, X, Premise) :-
    qualifier_behind(Why, Trait),
    bound(Goal, X, Y, _),
    member(One-Other, [(Goal-X)-(Premise-Y), (Premise-Y)-(Goal-X)]),
    has_alone(Trait, One, Other).

qualifier_behind(unasserted(Reason), unasserted(Reason)).
qualifier_behind(asserted(Reason), unasserted(Reason)).
qualifier_behind(force(degree), superlative).
qualifier_behind(force(Scale), force(Scale, _, _)).
qualifier_behind(tense, past).

has_alone(Trait, Side-X, Other-Y) :-
    marked(Side, X, Trait),
    (   Trait = force(Scale, Level, _)
    ->  \+ ( once(marked(Other, Y, force(Scale, Theirs, _))), Theirs == Level )
    ;   \+ marked(Other, Y, Trait)
    ).

in_premise(negation, Premise, Y) :-
    is_unmet_negation(Premise, Y).
in_premise(rigid, Premise, Y) :-
    marked(Premise, Y, rigid(Scope)),
    member(Word, Scope),
    word(Premise, Word, _, _),
    \+ bound(Premise, Word, _, link(equivalent, _, _)).
in_premise(context, Premise, Y) :-
    bound(Premise, Y, _, link(Relation, _, _)),
    memberchk(Relation, [narrower, wider]).
in_premise(Why, Premise, Y) :-
    \+ bound(Premise, Y, _, _),
    (   Why == restriction
    ->  is_reversed(Premise, Y)
    ;   qualifier_behind(Why, Trait),
        marked(Premise, Y, Trait)
    ).

%!  check_verdict(+ForA:pair, +ForB:pair, +Conflicts:list, +Score:number, +Verdict) is det.
%
%   ForA is Side-Obstacle for the proof of A from B.
%
%   @throws proof_fault(wrong_verdict(Verdict))

check_verdict(A-ObstacleA, B-ObstacleB, Conflicts, Score, Verdict) :-
    require((   Verdict == contradiction
            ->  member(Conflict, Conflicts),
                may_contradict(A, B, Conflict)
            ;   otherwise_due(ObstacleA, ObstacleB, Conflicts, Score, Due),
                Verdict == Due
            ),
            wrong_verdict(Verdict)).

may_contradict(A, B, conflict(_, at(X, _), at(Y, _), Detail)) :-
    (   Detail = swap(_, _, _)
    ->  ( edge(A, X, greater, _) ; edge(B, Y, greater, _) )
    ;   memberchk(Detail, [polarity(_, _), opposites(_, _), values(_, _, disjoint)])
    ),
    forall(( marked(A, X, unasserted(Reason)) ; marked(B, Y, unasserted(Reason)) ),
           Reason == consequence).

otherwise_due(ObstacleA, ObstacleB, Conflicts, Score, Verdict) :-
    (   ObstacleA-ObstacleB-Conflicts == none-none-[]
    ->  Verdict = equivalent
    ;   ObstacleA \== ObstacleB,
        memberchk(none-Entailment, [ObstacleB-a_entails_b, ObstacleA-b_entails_a]),
        forall(member(conflict(_, _, _, Detail), Conflicts),
               memberchk(Detail, [forces(_, _), values(_, _, nested)]))
    ->  Verdict = Entailment
    ;   Conflicts == [],
        Score < 0.2
    ->  Verdict = unrelated
    ;   Verdict = related
    ).
