:- module(semsim_swaps,
          [ role_swap/5                 % +View, -Head, -X, -Rival, -Evidence
          ]).
:- use_module(library(lists), [member/2, nth1/3, same_length/2]).
:- use_module(graph, [arc/3, concept/3, graph_nodes/2, has/3]).
:- use_module(roles, [expected_role/4, preposition/3, role_outcome/5]).
:- use_module(view, [flip/2, match/4, node/2, other/2, own/2]).
:- use_module('../lexicon/role_words', [participant/1, prepositions/3]).

/** <module> Finding role swaps, as in "the dog bit the man" and "the man bit the dog"
*/

%!  role_swap(+View, -Head, -X, -Rival, -Evidence) is nondet.
%
%   X has a role under Head that the other sentence gives to Rival. If an arc is simply reversed,
%   Rival is Head. Evidence is `firm` when each has the other's role, and `weak` when a parsing
%   error would look the same.

role_swap(View, Head, X, Rival, Evidence) :-
    own(View, A),
    node(View, X),
    same_thing(View, X, Y),
    arc(A, X, up(Role, Head)),
    role_outcome(View, Head, Role, X, Outcome),
    Outcome \== proved,
    Outcome \== open,
    swap(View, Outcome, arc(Head, Role, X), Y, Rival, Evidence),
    ( Rival == Head -> true ; are_alike(A, X, Rival) ),
    shows_in_the_wording(View, Head, X, Rival).

% The arc runs the other way.
swap(View, reversed, arc(Head, Role, X), Y, Head, Evidence) :-
    own(View, A),
    other(View, B),
    same_thing(View, Head, H),
    arc(B, Y, down(Role, H)),
    same_marking(View, X, H),
    (   marking(A, X, Marking),
        Marking \== none
    ->  Evidence = firm
    ;   order(A, Head, X, Order),
        order(B, Y, H, Order),
        Evidence = weak
    ).
% In the other sentence, X's role is filled by a word that matches Rival.
swap(View, Outcome, arc(Head, Role, X), Y, Rival, Evidence) :-
    own(View, A),
    other(View, B),
    flip(View, Flipped),
    match(View, Head, H, link(_, Source, Credit)),
    Credit >= 0.5,
    Source \== word_class,
    expected_role(View, Head, Role, Expected),
    arc(B, H, down(Expected, Usurper)),
    Usurper \== Y,
    (   same_thing(Flipped, Usurper, Rival)
    ->  \+ arc(A, Head, down(Role, Rival)),
        \+ ( joined(A, X, Rival), ( Role \== agent ; joined(B, Y, Usurper) ) ),
        \+ ( joined(B, Y, Usurper), Role \== agent ),
        \+ alternation(View, Rival, Y),
        once(moved_into(View, Head-H, Expected, Y, Rival, Evidence))
    ;   Outcome-Expected == crossed-agent,  % "a dog chases a cat", "a cat chases a mouse"
        arc(B, H, down(Taken, Y)),
        participant(Taken),
        arc(A, Head, down(Taken, Rival)),
        same_marking(View, Rival, Y),
        Evidence = firm
    ).
% Two words have exchanged opposite prepositions: "before lunch and after tea".
swap(View, _, arc(_, _, X), Y, Rival, firm) :-
    own(View, A),
    other(View, B),
    preposition(A, X, Mine),
    preposition(B, Y, Theirs),
    prepositions(Mine, Theirs, opposite),
    node(View, Rival),
    preposition(A, Rival, Theirs),
    same_thing(View, Rival, Partner),
    preposition(B, Partner, Mine).
% Two nouns have exchanged positions and nothing else has moved, whatever the parser made of it.
swap(View, _, arc(_, _, X), Y, Rival, firm) :-
    own(View, A),
    other(View, B),
    graph_nodes(A, Mine),
    graph_nodes(B, Theirs),
    same_length(Mine, Theirs),
    once(nth1(Position, Theirs, Y)),
    nth1(Position, Mine, Rival),
    concept(A, X, n(_)),
    \+ joined(A, X, Rival),
    exchanged(Mine, Theirs, View, X-Rival).

exchanged([], [], _, _).
exchanged([Mine|Xs], [Theirs|Ys], View, X-Rival) :-
    (   Mine == X
    ->  Source = Rival
    ;   Mine == Rival
    ->  Source = X
    ;   Source = Mine
    ),
    match(View, Source, Theirs, link(equivalent, Axiom, _)),
    Axiom \== converse,
    Axiom \== comparative,
    same_marking(View, Mine, Theirs),
    exchanged(Xs, Ys, View, X-Rival).

% "Spray paint on walls" is "spray walls with paint".
alternation(View, Rival, Y) :-
    own(View, A),
    other(View, B),
    preposition(A, Rival, Mine),
    preposition(B, Y, Theirs),
    Mine \== Theirs,
    memberchk(with, [Mine, Theirs]).

moved_into(View, Head-_, _, Y, Rival, firm) :-
    own(View, A),
    other(View, B),
    arc(A, Rival, Arc),
    Arc =.. [Direction, Role, Neighbour],
    ( Direction == up ; Neighbour == Head ),
    match(View, Neighbour, Partner, _),
    Same =.. [Direction, Role, Partner],
    arc(B, Y, Same).
moved_into(View, Head-H, Role, Y, Rival, Evidence) :-
    own(View, A),
    other(View, B),
    (   arc(A, Head, down(RivalRole, Rival)),
        arc(B, H, down(NewRole, Y))
    ->  (   participant(Role),
            ( participant(RivalRole) ; participant(NewRole) )
        ->  Evidence = firm
        ;   Evidence = weak
        )
    ;   participant(Role),
        is_below(A, Head, Rival),
        is_below(B, H, Y),
        Evidence = weak
    ).

is_below(Graph, Head, X) :-
    arc(Graph, X, up(_, Above)),
    ( Above == Head ; arc(Graph, Above, up(_, Head)) ).

% The wording must show the swap. If order, voice and prepositions agree, only the parses differ.
shows_in_the_wording(View, Head, X, Rival) :-
    own(View, A),
    other(View, B),
    (   match(View, X, Y, _),
        match(View, Rival, R, _),
        match(View, Head, _, link(_, Source, _)),
        \+ may_exchange_roles(Source),
        \+ arc(A, Head, down(greater, _)),
        order(A, X, Rival, Mine),
        order(B, Y, R, Theirs),
        Mine == Theirs
    ->  (   match(View, Head, H, _),
            ( has(A, Head, passive) -> \+ has(B, H, passive) ; has(B, H, passive) )
        ->  \+ has(A, Head, intransitive),
            \+ has(B, H, intransitive)
        ;   \+ same_marking(View, X, Y),
            \+ same_marking(View, Rival, R)
        )
    ;   true
    ).

may_exchange_roles(converse).
may_exchange_roles(comparative).
may_exchange_roles([Source|Sources]) :-
    memberchk(rule(_, _), [Source|Sources]).

order(Graph, X, Y, Order) :-
    graph_nodes(Graph, Variables),
    once(( member(First, Variables), ( First == X ; First == Y ) )),
    ( First == X -> Order = before ; Order = after ).

same_marking(View, X, Y) :-
    own(View, A),
    other(View, B),
    marking(A, X, Mine),
    marking(B, Y, Theirs),
    Mine == Theirs.

marking(Graph, X, Marking) :-
    (   preposition(Graph, X, Word)
    ->  Marking = Word
    ;   member(Trait, [passive, possessor]),
        has(Graph, X, Trait)
    ->  Marking = Trait
    ;   Marking = none
    ).

same_thing(View, X, Y) :-
    match(View, X, Y, link(Relation, Source, Credit)),
    \+ memberchk(Source, [word_class, derivation, denied(_)]),
    (   Relation == equivalent
    ->  true
    ;   Credit >= 0.6
    ).

% Two words of one phrase, such as "valve V12". Which of them is the head is no role swap.
joined(Graph, X, Y) :-
    ( arc(Graph, X, down(_, Y)) ; arc(Graph, X, up(_, Y)) ),
    !.

% Only words of one class can trade places, and only if they can be told apart.
are_alike(Graph, X, Y) :-
    concept(Graph, X, ConceptX),
    concept(Graph, Y, ConceptY),
    word_class(ConceptX, Class),
    word_class(ConceptY, Class),
    (   ConceptX \== ConceptY
    ->  true
    ;   has(Graph, X, value(_, _))
    ->  true
    ;   once(arc(Graph, X, down(_, _))),
        once(arc(Graph, Y, down(_, _)))
    ).

word_class(n(_), thing).
word_class(o(_), thing).
word_class(v(_), event).
word_class(m(_), quality).
