:- module(semsim_view,
          [ binding_view/4,             % +GraphA, +GraphB, +Binding, -View
            flip/2,                     % +View, -Flipped
            own/2,                      % +View, -Graph
            other/2,                    % +View, -Graph
            node/2,                     % +View, -X
            partner/4,                  % +View, +X, -Y, -Link
            match/4,                    % +View, +X, -Y, -Link
            mirror_link/2,              % +Link, -Mirrored
            opposite/1                  % ?Relation
          ]).
:- use_module(library(lists), [member/2]).
:- use_module(graph, [graph_nodes/2]).

/** <module> Two bound sentences, seen from one of them

A binding is a list of bind(X, Y, link(Relation, Source, Credit)), one to one.
Relation says how X stands to Y:

  | `equivalent`, `narrower`, `wider` | entailing: these can prove |
  | `similar`                         | earns credit, and proves nothing |
  | `complementary`, `contrary`       | opposites, without and with a middle |
  | `disjoint`, `overlapping`         | values that differ |
  | `counterpart`                     | unrelated words in the same role |

Every rule is written for one side, and is run on a view and on its flip.
*/

%!  binding_view(+GraphA, +GraphB, +Binding:list, -View) is det.

binding_view(A, B, Binding, view(A, B, Forth, Back)) :-
    partners(Binding, ForthPairs, BackPairs),
    dict_pairs(Forth, partners, ForthPairs),
    dict_pairs(Back, partners, BackPairs).

partners([], [], []).
partners([bind(X, Y, Link)|Binding], [X-(Y-Link)|Forth], [Y-(X-Mirrored)|Back]) :-
    mirror_link(Link, Mirrored),
    partners(Binding, Forth, Back).

%!  flip(+View, -Flipped) is det.
%!  own(+View, -Graph) is det.
%!  other(+View, -Graph) is det.

flip(view(A, B, Forth, Back), view(B, A, Back, Forth)).

own(view(Own, _, _, _), Own).

other(view(_, Other, _, _), Other).

%!  node(+View, -X) is nondet.

node(view(Own, _, _, _), X) :-
    graph_nodes(Own, Variables),
    member(X, Variables).

%!  partner(+View, +X, -Y, -Link) is semidet.
%!  match(+View, +X, -Y, -Link) is semidet.
%
%   A match is a partner that is more than a counterpart.

partner(view(_, _, Forth, _), X, Y, Link) :-
    get_dict(X, Forth, Y-Link).

match(view(_, _, Forth, _), X, Y, Link) :-
    get_dict(X, Forth, Y-Link),
    \+ Link = link(counterpart, _, _).

%!  mirror_link(+Link, -Mirrored) is det.

mirror_link(link(Relation, Source, Credit), link(Mirrored, Source, Credit)) :-
    (   Relation == narrower
    ->  Mirrored = wider
    ;   Relation == wider
    ->  Mirrored = narrower
    ;   Mirrored = Relation
    ).

%!  opposite(?Relation:atom) is nondet.

opposite(complementary).
opposite(contrary).
