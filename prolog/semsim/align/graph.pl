:- module(semsim_graph,
          [ form_graph/2,               % +Form, -Graph
            graph_nodes/2,              % +Graph, -Variables
            node_parts/5,               % +Graph, +X, -Concept, -Arcs, -Traits
            add_traits/3,               % +Traits, +Graph0, -Graph
            concept/3,                  % +Graph, +X, -Concept
            weight/3,                   % +Graph, +X, -Weight
            arcs/3,                     % +Graph, +X, -Arcs
            arc/3,                      % +Graph, +X, ?Arc
            trait/3,                    % +Graph, +X, ?Trait
            has/3,                      % +Graph, +X, ?Trait
            claim/3                     % +Graph, +X, -Variables
          ]).
:- use_module(library(lists), [append/3, member/2, selectchk/3]).
:- use_module(library(pairs), [group_pairs_by_key/2]).
:- use_module(library(apply), [exclude/3, foldl/4]).
:- use_module('../lexicon/role_words', [relation_role/2]).

/** <module> A logic form and its qualifiers as a graph

Each concept is a node, and each relation an arc that both of its ends know:
`down(Role, Dependent)` and `up(Role, Head)`. Four qualifiers shape the graph:

  - absorbed(X, Into)
    X says nothing of its own, as "required" in "is required to pay". Its
    relations pass to Into.
  - role(X, Relation, Dependent)
    replaces the relations between the two. The relation `apart` leaves none.
  - means(X, Concept)
    replaces the concept of X.
  - weight(X, Weight)
    says how informative X is. The default is 1.

Any other qualifier becomes a trait of its first argument.
*/

%!  form_graph(+Form, -Graph) is det.
%
%   Form is form(Literals, Qualifiers).

form_graph(form(Literals, Qualifiers), graph(Variables, Nodes)) :-
    sort_qualifiers(Qualifiers, Absorbed, Roles, Traits),
    sort_literals(Literals, Absorbed, Concepts0, Relations),
    first_of_each(Concepts0, Concepts, Variables),
    dict_pairs(Known, _, Concepts),
    edges(Roles, Absorbed, Known, [], Overriding),
    edges(Relations, Absorbed, Known, Overriding, Others),
    append(Overriding, Others, Edges0),
    exclude(is_apart, Edges0, Edges1),
    sort(Edges1, Edges),
    edge_arcs(Edges, Arcs),
    grouped(Arcs, ArcsOf),
    grouped(Traits, TraitsOf),
    nodes(Concepts, ArcsOf, TraitsOf, Pairs),
    dict_pairs(Nodes, nodes, Pairs).

is_apart(edge(_, apart, _)).

sort_qualifiers([], [], [], []).
sort_qualifiers([Qualifier|Qualifiers], Absorbed, Roles, Traits) :-
    (   Qualifier = absorbed(X, Into)
    ->  Absorbed = [X-Into|Absorbed1],
        sort_qualifiers(Qualifiers, Absorbed1, Roles, Traits)
    ;   Qualifier = role(Head, Relation, Dependent)
    ->  Roles = [sr(Relation, Head, Dependent)|Roles1],
        sort_qualifiers(Qualifiers, Absorbed, Roles1, Traits)
    ;   Qualifier = weight(X, Weight)   % the commonest, which this spares two conversions
    ->  Traits = [X-weight(Weight)|Traits1],
        sort_qualifiers(Qualifiers, Absorbed, Roles, Traits1)
    ;   ( Qualifier = structure(_) ; Qualifier = skeleton(_) )
    ->  sort_qualifiers(Qualifiers, Absorbed, Roles, Traits)
    ;   Qualifier =.. [Name, X|Arguments],
        Trait =.. [Name|Arguments],
        Traits = [X-Trait|Traits1],
        sort_qualifiers(Qualifiers, Absorbed, Roles, Traits1)
    ).

sort_literals([], _, [], []).
sort_literals([Literal|Literals], Absorbed, Concepts, Relations) :-
    (   Literal = sr(_, _, _)
    ->  Relations = [Literal|Relations1],
        sort_literals(Literals, Absorbed, Concepts, Relations1)
    ;   literal_concept(Literal, X, Concept),
        \+ memberchk(X-_, Absorbed)
    ->  Concepts = [X-Concept|Concepts1],
        sort_literals(Literals, Absorbed, Concepts1, Relations)
    ;   sort_literals(Literals, Absorbed, Concepts, Relations)
    ).

literal_concept(n(Word, X), X, n(Word)).
literal_concept(v(Word, X), X, v(Word)).
literal_concept(m(Word, X), X, m(Word)).
literal_concept(o(Word, X), X, o(Word)).

% A hand-written form may give one variable several concepts.
first_of_each([], [], []).
first_of_each([X-Concept|Pairs0], [X-Concept|Pairs], [X|Xs]) :-
    (   memberchk(X-_, Pairs0)
    ->  exclude(has_key(X), Pairs0, Pairs1)
    ;   Pairs1 = Pairs0
    ),
    first_of_each(Pairs1, Pairs, Xs).

has_key(X, X-_).

edges([], _, _, _, []).
edges([sr(Relation, Head0, Dependent0)|Relations], Absorbed, Known, Overriding, Edges) :-
    survivor(Absorbed, Head0, Head),
    survivor(Absorbed, Dependent0, Dependent),
    (   Head \== Dependent,
        get_dict(Head, Known, _),
        get_dict(Dependent, Known, _),
        \+ overridden(Overriding, Head, Dependent)
    ->  relation_role(Relation, Role),
        Edges = [edge(Head, Role, Dependent)|Edges1]
    ;   Edges = Edges1
    ),
    edges(Relations, Absorbed, Known, Overriding, Edges1).

overridden([edge(X, _, Y)|Edges], Head, Dependent) :-
    ( X-Y == Head-Dependent ; Y-X == Head-Dependent ; overridden(Edges, Head, Dependent) ).

survivor([], X, X).
survivor([First|Absorbed], X, Survivor) :-
    (   selectchk(X-Into, [First|Absorbed], Others)
    ->  survivor(Others, Into, Survivor)
    ;   Survivor = X
    ).

edge_arcs([], []).
edge_arcs([edge(Head, Role, Dependent)|Edges],
          [Head-down(Role, Dependent), Dependent-up(Role, Head)|Arcs]) :-
    edge_arcs(Edges, Arcs).

grouped(Pairs, Dict) :-
    keysort(Pairs, Sorted),
    group_pairs_by_key(Sorted, Groups),
    dict_pairs(Dict, _, Groups).

nodes([], _, _, []).
nodes([X-Written|Concepts], ArcsOf, TraitsOf, [X-node(Concept, Weight, Arcs, Traits)|Nodes]) :-
    ( get_dict(X, ArcsOf, Arcs) -> true ; Arcs = [] ),
    ( get_dict(X, TraitsOf, Traits) -> true ; Traits = [] ),
    ( memberchk(means(Concept), Traits) -> true ; Concept = Written ),
    ( memberchk(weight(Weight), Traits) -> true ; Weight = 1 ),
    nodes(Concepts, ArcsOf, TraitsOf, Nodes).

%!  graph_nodes(+Graph, -Variables:list(atom)) is det.
%
%   The nodes in word order.

graph_nodes(graph(Variables, _), Variables).

%!  node_parts(+Graph, +X, -Concept, -Arcs:list, -Traits:list) is semidet.

node_parts(graph(_, Nodes), X, Concept, Arcs, Traits) :-
    get_dict(X, Nodes, node(Concept, _, Arcs, Traits)).

%!  add_traits(+Traits:list(pair), +Graph0, -Graph) is det.

add_traits(Traits, graph(Variables, Nodes0), graph(Variables, Nodes)) :-
    foldl(add_trait, Traits, Nodes0, Nodes).

add_trait(X-Trait, Nodes0, Nodes) :-
    (   get_dict(X, Nodes0, node(Concept, Weight, Arcs, Traits))
    ->  put_dict(X, Nodes0, node(Concept, Weight, Arcs, [Trait|Traits]), Nodes)
    ;   Nodes = Nodes0
    ).

%!  concept(+Graph, +X, -Concept) is semidet.
%!  weight(+Graph, +X, -Weight:number) is semidet.
%!  arcs(+Graph, +X, -Arcs:list) is semidet.
%
%   Concept is a term such as n(dog). These fail if X is not a node.

concept(graph(_, Nodes), X, Concept) :-
    get_dict(X, Nodes, node(Concept, _, _, _)).

weight(graph(_, Nodes), X, Weight) :-
    get_dict(X, Nodes, node(_, Weight, _, _)).

arcs(graph(_, Nodes), X, Arcs) :-
    get_dict(X, Nodes, node(_, _, Arcs, _)).

%!  arc(+Graph, +X, ?Arc) is nondet.

arc(graph(_, Nodes), X, Arc) :-
    get_dict(X, Nodes, node(_, _, Arcs, _)),
    member(Arc, Arcs).

%!  trait(+Graph, +X, ?Trait) is nondet.
%!  has(+Graph, +X, ?Trait) is semidet.
%
%   The qualifier `negation(x2, Cue, Scope)` is the trait `negation(Cue, Scope)` of x2.

trait(graph(_, Nodes), X, Trait) :-
    get_dict(X, Nodes, node(_, _, _, Traits)),
    member(Trait, Traits).

has(graph(_, Nodes), X, Trait) :-
    get_dict(X, Nodes, node(_, _, _, Traits)),
    memberchk(Trait, Traits).

%!  claim(+Graph, +X, -Variables:ordset) is det.
%
%   The whole statement that X is part of: its ancestors, and all their descendants.

claim(Graph, X, Variables) :-
    reach(Graph, up, X, [], Heads),
    foldl(reach(Graph, down), Heads, [], Reached),
    sort(Reached, Variables).

reach(Graph, Direction, X, Seen, Reached) :-
    (   memberchk(X, Seen)
    ->  Reached = Seen
    ;   ( arcs(Graph, X, Arcs) -> true ; Arcs = [] ),
        foldl(follow(Graph, Direction), Arcs, [X|Seen], Reached)
    ).

follow(Graph, Direction, Arc, Seen, Reached) :-
    (   functor(Arc, Direction, 2)
    ->  arg(2, Arc, Next),
        reach(Graph, Direction, Next, Seen, Reached)
    ;   Reached = Seen
    ).
