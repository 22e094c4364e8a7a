:- module(semsim_same_role,
          [ bind_by_place/4,            % +GraphA, +GraphB, +Binding0, -Binding
            same_place/3                % +View, +X, +Y
          ]).
:- use_module(library(apply), [foldl/4]).
:- use_module(candidates, [value_link/5]).
:- use_module(graph, [arc/3, concept/3, has/3]).
:- use_module(view, [binding_view/4, flip/2, match/4, node/2, other/2, own/2, partner/4]).

/** <module> Binding by place, once the words are bound

A value is bound to the value in the same role before an equal one elsewhere. Otherwise
"6 bottles and 4 cans" would prove "4 bottles and 6 cans". Words that are still unbound are then
bound to the word in the same role, which is how a changed name is found.
*/

%!  bind_by_place(+GraphA, +GraphB, +Binding0:list, -Binding:list) is det.

bind_by_place(A, B, Binding0, Binding) :-
    binding_view(A, B, Binding0, View0),
    extend(value_option, View0, Binding0, Binding1),
    ( Binding1 == Binding0 -> View1 = View0 ; binding_view(A, B, Binding1, View1) ),
    extend(counterpart_option, View1, Binding1, Binding).

extend(Kind, View, Binding0, Binding) :-
    findall(Rank-Bind, call(Kind, View, Rank, Bind), Options),
    keysort(Options, Ranked),
    foldl(take_if_free, Ranked, Binding0, Binding).

take_if_free(_-bind(X, Y, Link), Binding0, Binding) :-
    (   ( memberchk(bind(X, _, _), Binding0) ; memberchk(bind(_, Y, _), Binding0) )
    ->  Binding = Binding0
    ;   Binding = [bind(X, Y, Link)|Binding0]
    ).

value_option(View, Loss, bind(X, Y, Link)) :-
    own(View, A),
    other(View, B),
    flip(View, Flipped),
    node(View, X),
    has(A, X, value(_, _)),
    node(Flipped, Y),
    value_link(A, B, X, Y, Link),
    Link = link(_, _, Credit),
    (   arc(A, X, up(_, Head)),
        match(View, Head, Partner, _),
        arc(B, Y, up(_, Partner))
    ->  ( concept(A, Head, n(_)), \+ has(A, X, preposition(_)) -> Place = 1.5 ; Place = 0.5 )
    ;   Place = 0
    ),
    (   has(A, X, preposition(cue(Word, _, _))),
        has(B, Y, preposition(cue(Word, _, _)))
    ->  Loss is -(Credit + 2.5*Place)
    ;   Loss is -float(Credit + Place)
    ).

counterpart_option(View, Rank, bind(X, Y, Link)) :-
    own(View, A),
    other(View, B),
    flip(View, Flipped),
    node(View, X),
    \+ partner(View, X, _, _),
    arc(A, X, Arc),
    same_arc(Arc, Neighbour, Back, Y, Direction),
    match(View, Neighbour, Partner, _),
    arc(B, Partner, Back),
    \+ partner(Flipped, Y, _, _),
    stand_in(A, X, B, Y, Fit, Link),
    Rank = Fit-Direction.
counterpart_option(View, 4-0, bind(X, Y, link(counterpart, place, 0))) :-
    flip(View, Flipped),
    free_name(View, X),
    free_name(Flipped, Y),
    own(View, A),
    other(View, B),
    \+ ( arc(A, X, up(agent, _)) ; arc(B, Y, up(agent, _)) ),
    \+ ( is_inside_name(A, X) ; is_inside_name(B, Y) ),
    (   has(A, X, preposition(cue(Word, _, _))),
        has(B, Y, preposition(cue(Word, _, _)))
    ->  same_place(View, X, Y)
    ;   arc(A, X, up(_, Head)),
        match(View, Head, Partner, _),
        arc(B, Y, up(_, Partner))
    ).

is_inside_name(Graph, X) :-
    has(Graph, X, name(Name)),
    arc(Graph, X, up(_, Head)),
    has(Graph, Head, name(Name)).

free_name(View, X) :-
    own(View, Graph),
    node(View, X),
    has(Graph, X, name(_)),
    \+ partner(View, X, _, _).

same_arc(up(Role, Head), Head, down(Role, Y), Y, 1).
same_arc(down(Role, Dependent), Dependent, up(Role, Y), Y, 2).

stand_in(A, X, B, Y, Fit, Link) :-
    (   has(A, X, name(_)),
        has(B, Y, name(_))
    ->  Fit = 0, Link = link(counterpart, place, 0)
    ;   has(B, Y, vacuous)
    ->  Fit = 1, Link = link(narrower, indefinite, 0.6)
    ;   has(A, X, vacuous)
    ->  Fit = 1, Link = link(wider, indefinite, 0.6)
    ;   ( has(A, X, pronoun), concept(B, Y, n(_)) ; has(B, Y, pronoun), concept(A, X, n(_)) )
    ->  Fit = 2, Link = link(similar, pronoun, 0.3)
    ;   Fit = 3, Link = link(counterpart, place, 0)
    ).

%!  same_place(+View, +X, +Y) is semidet.
%
%   X and Y are attached to words that are bound to each other. One more arc is allowed, since the
%   parser may attach a phrase in two ways. Two isolated nodes count too.

same_place(View, X, Y) :-
    own(View, A),
    other(View, B),
    (   neighbour(A, X, Near),
        partner(View, Near, Partner, _),
        (   neighbour(B, Y, Partner)
        ;   neighbour(B, Y, Between),
            neighbour(B, Between, Partner)
        )
    ->  true
    ;   \+ neighbour(A, X, _),
        \+ neighbour(B, Y, _)
    ).

neighbour(Graph, X, Neighbour) :-
    arc(Graph, X, Arc),
    arg(2, Arc, Neighbour).
