:- module(semsim_duties,
          [ duty_obstacle/3             % +View, +Side, -Obstacle
          ]).
:- use_module(library(lists), [member/2]).
:- use_module('../align/graph', [arc/3, concept/3, has/3]).
:- use_module('../align/view', [node/2, other/2, own/2, partner/4]).

/** <module> Who does a thing, and whether they must

A proof that stops at an operator never reaches the verb under it, and an inference model
takes one party to a contract for the other. So these two are read from the alignment,
however long the premise is.
*/

%!  duty_obstacle(+View, +Side, -Obstacle) is nondet.
%
%   View is the goal's, which is Side.

duty_obstacle(View, Side, obstacle(Why, [Side-Own, other-Theirs])) :-
    own(View, Goal),
    node(View, Verb),
    concept(Goal, Verb, v(_)),
    partner(View, Verb, Given, link(equivalent, _, _)),
    other(View, Premise),
    differs(View, Goal-Verb, Premise-Given, Why, Own, Theirs).

differs(_, Goal-Verb, Premise-Given, obligation, Must, May) :-
    has(Goal, Verb, force(modal, necessary, Must)),
    has(Premise, Given, force(modal, possible, May)),
    \+ has(Premise, Given, force(modal, necessary, _)),
    \+ has(Premise, Given, negation(_, _)).
differs(View, Goal-Verb, Premise-Given, party, X, Y) :-
    findall(Each, arc(Premise, Given, down(agent, Each)), [Y]),
    once(arc(Goal, Verb, down(agent, X))),
    is_party(Goal, X),
    is_party(Premise, Y),
    \+ ( concept(Goal, X, Concept), concept(Premise, Y, Concept) ),
    ( has(Goal, X, name(_)) -> has(Premise, Y, name(_)) ; \+ has(Premise, Y, name(_)) ),
    partner(View, X, Partner, link(Relation, Source, _)),
    (   Partner == Y
    ->  Relation-Source == similar-vector
    ;   Source == identical,            % the premise has this party too, in another place
        \+ arc(Premise, Given, down(_, Partner)),
        \+ arc(Premise, Y, down(_, Partner)),
        \+ arc(Premise, Y, up(isa, Partner))
    ).

is_party(Graph, X) :-
    forall(member(Trait, [animate, definite(_)]), has(Graph, X, Trait)),
    \+ ( member(Trait, [plural, pronoun]), has(Graph, X, Trait) ).
