:- module(semsim_verdict,
          [ judgement/5,                % +View, +Formulas, +Differences, -Derivations, -Finding
            verdict/4,                  % +Finding, +Conflicts, +Score, -Verdict
            mirror_verdict/2            % +Verdict, -Mirrored
          ]).
:- use_module(library(apply), [exclude/3, maplist/3]).
:- use_module(library(lists), [append/3, list_to_set/2, member/2]).
:- use_module('../align/graph', [claim/3, has/3]).
:- use_module('../align/view', [flip/2, node/2, own/2]).
:- use_module(contradiction, [refutation/5]).
:- use_module(duties, [duty_obstacle/3]).
:- use_module(entailment, [derivation/5, premise_facts/3]).
:- use_module(essentials, [lost_essentials/4]).

/** <module> The verdict, from the two formulas
*/

related_from(0.2).

%!  judgement(+View, +Formulas:pair, +Differences:list, -Derivations:pair, -Finding) is det.
%
%   Derivations has the steps of proving A from B, and B from A. Their places are
%   goal-Place and premise-Place. Finding is `equivalent`, `a_entails_b`, `b_entails_a`,
%   contradiction(Steps) or `open`.

judgement(View, FormulaA-FormulaB, Differences, StepsA-StepsB, Finding) :-
    flip(View, Flipped),
    premise_facts(FormulaA, a, FactsA),
    premise_facts(FormulaB, b, FactsB),
    maplist(one_way_rewording, [View, Flipped], [InA, InB]),
    direction(View, FactsB, FormulaA-FormulaB, a, views(View, Flipped), InA-InB, FromB),
    direction(Flipped, FactsA, FormulaB-FormulaA, b, views(View, Flipped), InB-InA, FromA),
    kept_whole(Flipped, b, FromB, FromA, StepsA),
    kept_whole(View, a, FromA, FromB, StepsB),
    (   is_proof(StepsA)
    ->  ( is_proof(StepsB) -> Finding = equivalent ; Finding = b_entails_a )
    ;   is_proof(StepsB)
    ->  Finding = a_entails_b
    ;   InA-InB == none-none,
        (   refuted(View, FactsB, FormulaA, a, Differences, Steps)
        ;   refuted(Flipped, FactsA, FormulaB, b, Differences, Steps)
        )
    ->  Finding = contradiction(Steps)
    ;   Finding = open
    ).

is_proof(Steps) :-
    \+ memberchk(obstacle(_, _), Steps).

direction(View, Facts, Goal-formula(Premise, _), Side, Views, InGoal-InPremise, All) :-
    derivation(Facts, Goal, Side, Views, Derived),
    (   is_proof(Derived)
    ->  Found = Derived
    ;   findall(Obstacle, duty_obstacle(View, Side, Obstacle), Duties),
        exclude(is_said_by(Duties), Derived, Others),
        append(Others, Duties, Found)
    ),
    (   InGoal \== none
    ->  All = [obstacle(one_way_rule, [Side-InGoal])|Found]
    ;   InPremise \== none,
        member(Operator, [not(_, _), op(_, _, _, _)]),
        memberchk(Operator, Premise)
    ->  All = [obstacle(one_way_rule, [other-InPremise])|Found]
    ;   All = Found
    ).

% Of two sentences that prove each other, neither has lost anything.
kept_whole(View, Side, Found, Converse, Steps) :-
    (   is_proof(Found),
        \+ is_proof(Converse)
    ->  own(View, Premise),
        lost_essentials(Premise, Side, Found, Lost),
        append(Found, Lost, All)
    ;   All = Found
    ),
    memberchk(Side-Goal, [a-b, b-a]),
    list_to_set(All, Distinct),
    relative_steps(Distinct, Goal, Steps).

is_said_by(Duties, obstacle(weaker, [Place|_])) :-
    memberchk(obstacle(obligation, [Place|_]), Duties).

% The word that a rule has replaced by a relation that says less, or `none`.
one_way_rewording(View, Reworded) :-
    own(View, Graph),
    (   node(View, X),
        has(Graph, X, derived(link(narrower, _, _), none))
    ->  Reworded = X
    ;   Reworded = none
    ).

relative_steps([], _, []).
relative_steps([Step|Steps], Side, [Relative|Others]) :-
    relative_step(Step, Side, Relative),
    relative_steps(Steps, Side, Others).

relative_step(used(X, Y, Link), Side, used(Own, Other, Link)) :-
    relative_place(Side, X, Own),
    relative_place(Side, Y, Other).
relative_step(by(Rule, Places, Below), Side, by(Rule, Relative, Steps)) :-
    maplist(relative_place(Side), Places, Relative),
    relative_steps(Below, Side, Steps).
relative_step(obstacle(Why, Places), Side, obstacle(Why, Relative)) :-
    maplist(relative_place(Side), Places, Relative).

relative_place(Side, Of-Where, Role-Where) :-
    ( Of == Side -> Role = goal ; Role = premise ).

refuted(View, Facts, Formula, Side, Differences, Steps) :-
    own(View, Graph),
    findall(X-Said,
            ( member(conflict(Kind, at(InA, _), at(InB, _), _), Differences),
              memberchk(Kind, [antonym, quantity, date, role_swap, modality, name]),
              memberchk(Side-X, [a-InA, b-InB]),
              claim(Graph, X, Said)
            ),
            Suspects),
    refutation(Facts, Formula, Side, Suspects, Steps).

%!  verdict(+Finding, +Conflicts:list, +Score:float, -Verdict:atom) is det.

verdict(contradiction(_), _, _, contradiction) :-
    !.
verdict(open, Conflicts, Score, Verdict) :-
    !,
    related_from(Least),
    ( ( Conflicts \== [] ; Score >= Least ) -> Verdict = related ; Verdict = unrelated ).
verdict(Entailment, _, _, Entailment).

%!  mirror_verdict(+Verdict:atom, -Mirrored:atom) is det.

mirror_verdict(Verdict, Mirrored) :-
    (   memberchk(Verdict-Other, [a_entails_b-b_entails_a, b_entails_a-a_entails_b])
    ->  Mirrored = Other
    ;   Mirrored = Verdict
    ).
