:- module(semsim_polarity,
          [ settle_opposites/3,         % +View, +Bind0, -Bind
            negation/5,                 % +View, ?X, -Cue, -Scope, -Outcome
            force_level/3               % ?Scale, ?Level, ?Strength
          ]).
:- use_module(library(lists), [member/2]).
:- use_module(graph, [arc/3, graph_nodes/2, has/3, trait/3]).
:- use_module(view, [flip/2, match/4, node/2, opposite/1, other/2, own/2]).

/** <module> Negations and opposites in the alignment

The trait negation(Cue, Scope) negates a word, and Scope lists the variables under it. A force
(a modal, quantifier or frequency) always has scope over a negation: "cannot" is read as
"necessarily not", and "not all" as "some not".
*/

%!  settle_opposites(+View, +Bind0, -Bind) is det.
%
%   Opposites agree when their roles are exchanged (buy from, sell to; heavier,
%   lighter), or when one is denied. "Not unsafe" is "safe", whereas "cold" only
%   entails "not hot".

settle_opposites(View, bind(X, Y, Link0), bind(X, Y, Link)) :-
    Link0 = link(Relation, Source, _),
    (   ( Source == converse ; opposite(Relation) )
    ->  flip(View, Flipped),
        settled(View, Flipped, X, Y, Link0, Link)
    ;   Source == directive,
        flip(View, Flipped),
        ( waives(View, X, Y) ; waives(Flipped, Y, X) )
    ->  Link = link(equivalent, denied(Source), 0.9)
    ;   Link = Link0
    ).

% "Not required" is "optional".
waives(View, X, Y) :-
    own(View, A),
    other(View, B),
    has(A, X, force(modal, possible, _)),
    has(B, Y, force(modal, optional, _)),
    denied_alone(View, X).

settled(View, Flipped, X, Y, Link0, Link) :-
    Link0 = link(Relation, Source, _),
    (   Source == converse
    ->  (   ( leaves(View, X, Y, agent) ; leaves(Flipped, Y, X, agent) )
        ->  Link = Link0
        ;   settled(View, Flipped, X, Y, link(contrary, antonym, 0.4), Link)
        )
    ;   leaves(View, X, Y, greater)
    ->  Link = link(equivalent, comparative, 0.9)
    ;   denied_alone(View, X)
    ->  ( Relation == complementary -> Link = link(equivalent, denied(Source), 0.9)
        ; Link = link(wider, denied(Source), 0.6) )
    ;   denied_alone(Flipped, Y)
    ->  ( Relation == complementary -> Link = link(equivalent, denied(Source), 0.9)
        ; Link = link(narrower, denied(Source), 0.6) )
    ;   Link = Link0
    ).

% The argument that has Role under X has a different role under Y.
leaves(View, X, Y, Role) :-
    own(View, A),
    other(View, B),
    arc(A, X, down(Role, Filler)),
    match(View, Filler, Partner, _),
    \+ arc(B, Y, down(Role, Partner)),
    (   arc(B, Y, down(_, Partner))
    ;   arc(B, Y, down(_, Other)),
        arc(B, Other, down(_, Partner))
    ),
    !.

denied_alone(View, X) :-
    own(View, A),
    ( Focus = X ; arc(A, X, up(value, Focus)) ),
    denial(A, Focus, _, Scope),
    \+ answered(View, Focus, Scope),
    !.

%!  negation(+View, ?X, -Cue, -Scope:list, -Outcome) is nondet.
%
%   Outcome says what the other sentence makes of the negation of X:
%
%     - answered: it denies the same
%     - cancelled: it states the opposite word
%     - contested: it affirms X
%     - idle: it says nothing of X, or only under a wider negation

negation(View, X, Cue, Scope, Outcome) :-
    own(View, A),
    ( var(X) -> node(View, X) ; true ),
    denial(A, X, Cue, Scope),
    (   answered(View, X, Scope)
    ->  Outcome = answered
    ;   ( Word = X ; arc(A, X, down(value, Word)) ),
        match(View, Word, _, link(_, denied(_), _))
    ->  Outcome = cancelled
    ;   match(View, X, Y, _),
        other(View, B),
        \+ under_denial(B, Y, _)
    ->  Outcome = contested
    ;   Outcome = idle
    ).

% Two negations of one word cancel: "did not fail to start".
denial(Graph, X, Cue, Scope) :-
    has(Graph, X, negation(Cue, Scope)),
    findall(x, trait(Graph, X, negation(_, _)), Negations),
    length(Negations, Count),
    Count mod 2 =:= 1.

% Each negated word is in the other negation's scope: "there is no dog running", "no dog runs".
answered(View, X, Scope) :-
    other(View, B),
    flip(View, Flipped),
    member(Mine, [X|Scope]),
    match(View, Mine, Focus, _),
    denial(B, Focus, _, OtherScope),
    (   match(View, X, Y, _)
    ->  memberchk(Y, [Focus|OtherScope])
    ;   match(Flipped, Focus, _, _)
    ),
    !.

under_denial(Graph, X, Focus) :-
    graph_nodes(Graph, Variables),
    member(Focus, Variables),
    denial(Graph, Focus, _, Scope),
    memberchk(X, [Focus|Scope]).

%!  force_level(?Scale:atom, ?Level:atom, ?Strength:integer) is nondet.
%
%   On each scale a stronger level entails a weaker one. Strength 1 is so weak
%   that a claim and its negation can both hold. Strength 0 sets an upper
%   limit, so that nothing entails it.

force_level(modal, necessary, 4).
force_level(modal, certain, 4).
force_level(modal, advisable, 3).
force_level(modal, probable, 2).
force_level(modal, possible, 1).
force_level(modal, optional, 1).
force_level(quantifier, all, 4).
force_level(quantifier, most, 3).
force_level(quantifier, many, 2).
force_level(quantifier, some, 1).
force_level(quantifier, few, 0).
force_level(frequency, always, 4).
force_level(frequency, usually, 3).
force_level(frequency, often, 2).
force_level(frequency, sometimes, 1).
force_level(frequency, rarely, 0).
