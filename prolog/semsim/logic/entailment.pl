:- module(semsim_graded_entailment,
          [ obstacle/2                  % +View, -Obstacle
          ]).
:- use_module(library(lists), [member/2]).
:- use_module('../align/graph', [arc/3, concept/3, has/3, trait/3]).
:- use_module('../align/polarity', [downward_nodes/2, force_level/3, negation/5]).
:- use_module('../align/roles', [role_outcome/5]).
:- use_module('../align/view', [entailing/1, flip/2, match/4, node/2, other/2, own/2]).

/** <module> What stops one sentence from following from the other

This is natural logic over the binding. The view's own sentence is the goal and
the other the premise. The goal follows when there is no obstacle.
*/

%!  obstacle(+View, -Obstacle) is nondet.
%
%   Obstacle is goal(X, Why) or premise(Y, Why).

obstacle(View, Obstacle) :-
    flip(View, Flipped),
    downward_nodes(View, Down),
    (   node(View, X),
        goal_obstacle(View, Down, X, Why),
        Obstacle = goal(X, Why)
    ;   downward_nodes(Flipped, PremiseDown),
        node(Flipped, Y),
        premise_obstacle(Flipped, PremiseDown, Down, Y, Why),
        Obstacle = premise(Y, Why)
    ;   \+ ( node(View, X), match(View, X, _, _) ),
        Obstacle = nothing_shared
    ).

goal_obstacle(View, Down, X, Why) :-
    (   match(View, X, Y, link(Relation, _, _))
    ->  (   \+ proves(Relation, Down, X)
        ->  Why = link(Relation)
        ;   qualifier_obstacle(View, Down, X, Y, Why)
        )
    ;   \+ needs_no_proof(View, Down, X),
        Why = unproved
    ).
goal_obstacle(View, _, X, one_way_rule) :-
    own(View, Goal),
    has(Goal, X, derived(link(narrower, _, _), _)).
goal_obstacle(View, _, X, negation) :-
    negation(View, X, _, _, Outcome),
    memberchk(Outcome, [contested, idle]).
goal_obstacle(View, _, X, role(Outcome)) :-
    own(View, Goal),
    arc(Goal, X, up(Role, Head)),
    role_outcome(View, Head, Role, X, Outcome),
    \+ memberchk(Outcome, [proved, loose, open]),
    \+ ( Outcome == near,               % "eats potato slices" is not "slices potatoes"
         \+ match(View, Head, _, link(_, word_class, _))
       ).

proves(equivalent, _, _).
proves(wider, Down, X) :-
    \+ memberchk(X, Down).
proves(narrower, Down, X) :-
    memberchk(X, Down).

needs_no_proof(View, Down, X) :-
    own(View, Graph),
    (   memberchk(X, Down)
    ->  restricts(View, Down, X, [])
    ;   has(Graph, X, vacuous)
    ->  true
    ;   completes_name(View, X)
    ).

% "No bacterial infection" asks less than "no infection".
restricts(View, Down, X, Seen) :-
    own(View, Graph),
    arc(Graph, X, Arc),
    arg(2, Arc, Neighbour),
    memberchk(Neighbour, Down),
    \+ memberchk(Neighbour, Seen),
    (   match(View, Neighbour, _, _)
    ->  true
    ;   Seen = [_, _, _|_]
    ->  fail
    ;   restricts(View, Down, Neighbour, [X|Seen])
    ),
    !.

% "Marie Curie" is "Curie" in full.
completes_name(View, X) :-
    own(View, Graph),
    other(View, Other),
    has(Graph, X, name(Name)),
    arc(Graph, X, up(_, Head)),
    has(Graph, Head, name(Name)),
    match(View, Head, Y, _),
    \+ ( arc(Other, Y, down(_, Part)), has(Other, Part, name(_)) ),
    !.

qualifier_obstacle(View, Down, X, Y, Why) :-
    own(View, Goal),
    other(View, Premise),
    (   trait(Premise, Y, unasserted(Reason)),
        \+ has(Goal, X, unasserted(Reason)),
        Why = unasserted(Reason)
    ;   trait(Goal, X, unasserted(Reason)),
        Reason \== alternative,
        \+ has(Premise, Y, unasserted(Reason)),
        Why = asserted(Reason)
    ;   has(Goal, X, superlative),
        \+ has(Premise, Y, superlative),
        Why = force(degree)
    ;   once(arc(Premise, Y, down(greater, _))),    % "taller than Bob" need not be tall
        \+ arc(Goal, X, down(greater, _)),
        Why = force(degree)
    ;   member(Earlier-Later, [(Goal-X)-(Premise-Y), (Premise-Y)-(Goal-X)]),
        past_and_future(Earlier, Later),
        Why = tense
    ;   member(Scale, [modal, quantifier, frequency]),
        level(Goal, X, Scale, Wanted),
        level(Premise, Y, Scale, Given),
        \+ force_proves(Scale, Given, Wanted, Down, X),
        Why = force(Scale)
    ).

past_and_future(Earlier-X, Later-Y) :-
    has(Earlier, X, past),
    has(Later, Y, force(modal, certain, _)),
    \+ has(Later, Y, past).

level(Graph, X, Scale, Level) :-
    (   has(Graph, X, force(Scale, Marked, _))
    ->  Level = Marked
    ;   Level = plain
    ).

force_proves(Scale, Given, Wanted, Down, X) :-
    (   Given == Wanted
    ->  true
    ;   Wanted == optional              % what is required is allowed, but not optional
    ->  Given == possible
    ;   Given == plain
    ->  (   force_level(Scale, Wanted, 1)
        ;   Wanted == certain
        ;   memberchk(X, Down)          % "the dogs do not bark", "no dog barks"
        )
    ;   Wanted == plain
    ->  memberchk(Given, [certain, always, usually, all, most, many, some])
    ;   force_level(Scale, Given, Strength),
        force_level(Scale, Wanted, Needed),
        Needed > 0,
        Strength >= Needed
    ),
    !.

premise_obstacle(Flipped, PremiseDown, _, Y, restriction) :-
    memberchk(Y, PremiseDown),
    \+ match(Flipped, Y, _, _),
    own(Flipped, Premise),
    \+ has(Premise, Y, vacuous),
    restricts(Flipped, PremiseDown, Y, []).
premise_obstacle(Flipped, _, _, Y, rigid) :-    % "the tallest woman in town"
    own(Flipped, Premise),
    trait(Premise, Y, rigid(Scope)),
    match(Flipped, Y, X, _),
    other(Flipped, Goal),
    has(Goal, X, rigid(_)),
    once(( member(Word, Scope),
           concept(Premise, Word, _),
           \+ match(Flipped, Word, _, link(equivalent, _, _)),
           \+ has(Premise, Word, vacuous)
         )).
premise_obstacle(Flipped, _, _, Y, unasserted(alternative)) :-
    own(Flipped, Premise),
    has(Premise, Y, unasserted(alternative)),
    \+ match(Flipped, Y, _, _),
    once(( node(Flipped, Other),
           has(Premise, Other, unasserted(alternative)),
           match(Flipped, Other, _, _)
         )).
premise_obstacle(Flipped, _, _, Y, Why) :-  % "may belong to" is no path to "has"
    own(Flipped, Premise),
    (   has(Premise, Y, unasserted(Reason))
    ->  Why = unasserted(Reason)
    ;   has(Premise, Y, force(modal, _, _)),
        Why = force(modal)
    ),
    \+ match(Flipped, Y, _, _),
    flip(Flipped, View),
    own(View, Goal),
    once(( arc(Premise, Y, down(_, One)),
           match(Flipped, One, Head, _),
           arc(Goal, Head, down(Role, Dependent)),
           match(View, Dependent, Other, _),
           arc(Premise, Y, down(_, Other)),
           role_outcome(View, Head, Role, Dependent, near)
         )).
premise_obstacle(Flipped, _, _, Y, negation) :-
    negation(Flipped, Y, _, Scope, Outcome),
    memberchk(Outcome, [contested, idle]),
    once(( member(Denied, [Y|Scope]), match(Flipped, Denied, _, _) )).
premise_obstacle(Flipped, PremiseDown, Down, Y, context) :-
    match(Flipped, Y, X, link(Relation, _, _)),
    entailing(Relation),
    Relation \== equivalent,
    memberchk(X, Down),
    \+ memberchk(Y, PremiseDown).
