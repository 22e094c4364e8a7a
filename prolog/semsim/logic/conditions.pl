:- module(semsim_conditions,
          [ context/3,                  % +Reading, +Setting, -Context
            context_graph/2,            % +Context, -Graph
            in_setting/3,               % +Setting, +Context0, -Context
            in_turn/3,                  % +Turn, +Context0, -Context
            is_top/1,                   % +Context
            is_licensed/1,              % +Context
            is_node/2,                  % +X, +Context
            node_concept/3,             % +Context, +X, ?Concept
            node_trait/3,               % +Context, +X, ?Trait
            definite_parts/3,           % +Context, +X, -Parts
            own_signatures/2,           % +Context, -Signatures
            place/3,                    % +Where, +Context, -Place
            visible/4,                  % +X, +Context, +Visible, -At
            introduce/6                 % +X, +Context, +Visible0, -Visible, -Box, ?Tail
          ]).
:- use_module(library(lists), [member/2]).
:- use_module('../align/graph', [concept/3, has/3, node_parts/5]).
:- use_module('../lexicon/modifiers', [names_the_kind/1]).
:- use_module('../lexicon/operators', [denied_preposition/2]).
:- use_module('../lexicon/signatures', [object_context/3]).

/** <module> The conditions that one word adds to a formula

  - w(At, Name, word(Place, Concept, Traits, Links))
    A word holds of an individual. Place is Side-X. Links has Place-Link for each
    word of the other sentence that an axiom links it to.
  - r(AtHead, label(Role, Marking, OtherHeads), AtDependent, Places)
    A relation. Marking is a preposition, `compound`, `sole` (the one argument of an
    intransitive verb) or `none`. OtherHeads are where else a parser could have hung it.

At is at(Individual, Via), two variables. Assuming a box gives each individual its
Name. Proving one binds it to a fact's, and Via then says through which word.

A relation goes where the later of its words does, which is the innermost box.
*/

%!  context(+Reading, +Setting, -Context) is det.
%
%   Reading is reading(Side, Graph, Links, Qualifiers, Lexicon), where Links is a dict.
%   Setting is `top`, `given`, `nested`, `open` (where "any" means "some") or
%   `denied` (where number makes no difference either).

context(Reading, Setting, context(Reading, Setting, 0)).

%!  context_graph(+Context, -Graph) is det.

context_graph(context(reading(_, Graph, _, _, _), _, _), Graph).

%!  in_setting(+Setting, +Context0, -Context) is det.
%!  in_turn(+Turn, +Context0, -Context) is det.
%
%   Words that are said again in another turn are about new individuals. In a turn
%   copy(N), only indefinite nouns and what is under an operator are.

in_setting(Wanted, context(Reading, Outer, Turn), context(Reading, Setting, Turn)) :-
    (   memberchk(Outer-Wanted, [denied-open, denied-nested, open-nested])
    ->  Setting = Outer
    ;   Setting = Wanted
    ).

in_turn(Turn, context(Reading, Setting, _), context(Reading, Setting, Turn)).

%!  is_top(+Context) is semidet.
%!  is_licensed(+Context) is semidet.

is_top(context(_, Setting, _)) :-
    ( Setting == top -> true ; Setting == given ).

is_licensed(context(_, Setting, _)) :-
    ( Setting == denied -> true ; Setting == open ).

%!  is_node(+X, +Context) is semidet.
%!  node_concept(+Context, +X, ?Concept) is semidet.
%!  node_trait(+Context, +X, ?Trait) is semidet.
%!  definite_parts(+Context, +X, -Parts:list) is semidet.
%!  own_signatures(+Context, -Signatures:list) is det.
%!  place(+Where, +Context, -Place) is det.

is_node(X, Context) :-
    node_concept(Context, X, _).

node_concept(context(reading(_, Graph, _, _, _), _, _), X, Concept) :-
    concept(Graph, X, Concept).

node_trait(context(reading(_, Graph, _, _, _), _, _), X, Trait) :-
    has(Graph, X, Trait).

definite_parts(Context, X, Parts) :-
    node_trait(Context, X, definite(Parts)).

own_signatures(context(reading(_, _, _, _, lexicon(Signatures, _)), _, _), Signatures).

place(Where, context(reading(Side, _, _, _, _), _, _), Side-Where).

%!  visible(+X, +Context, +Visible:list, -At) is semidet.
%
%   X, or the word that has absorbed it, was introduced within reach.

visible(X, context(reading(_, _, _, Qualifiers, _), _, _), Visible, At) :-
    (   memberchk(X-Found, Visible)
    ->  At = Found
    ;   memberchk(absorbed(X, Into), Qualifiers),
        memberchk(Into-At, Visible)
    ).

%!  introduce(+X, +Context, +Visible0:list, -Visible:list, -Box:list, ?Tail:list) is det.
%
%   Box has the word X, and its relations to the words that are visible.

introduce(X, Context, Visible0, Visible, Box, Tail) :-
    Context = context(Reading, Setting, Turn),
    Reading = reading(Side, Graph, AllLinks, _, _),
    (   node_parts(Graph, X, Concept, Arcs, Own),
        \+ memberchk(X-_, Visible0),
        \+ memberchk(inert, Own)
    ->  ( get_dict(X, AllLinks, Links) -> true ; Links = [] ),
        arc_traits(Arcs, Reading, Own, Traits0),
        setting_traits(Setting, Traits0, Traits1),
        referent(Own, Visible0, Setting, Side-X-Turn, Name, Traits1, Traits),
        At = at(_, _),
        Box = [w(At, Name, word(Side-X, Concept, Traits, Links))|Relations],
        relations(Arcs, X-At, Reading, Visible0, Relations, Later),
        (   memberchk(with_derived(Derived), Own)
        ->  introduce_all(Derived, Context, [X-At|Visible0], Visible, Later, Tail)
        ;   Visible = [X-At|Visible0],
            Later = Tail
        )
    ;   Visible = Visible0,
        Box = Tail
    ).

introduce_all([], _, Visible, Visible, Box, Box).
introduce_all([X|Xs], Context, Visible0, Visible, Box, Tail) :-
    introduce(X, Context, Visible0, Visible1, Box, Later),
    introduce_all(Xs, Context, Visible1, Visible, Later, Tail).

setting_traits(top, Traits, Traits).
setting_traits(nested, Traits, Traits).
setting_traits(open, Traits, Traits).
setting_traits(given, Traits, [given|Traits]).
setting_traits(denied, Traits0, Traits) :-
    ( memberchk(definite(_), Traits0) -> Traits = Traits0 ; Traits = [uncounted|Traits0] ).

referent(Own, Visible, Setting, Side-X-Turn, Name, Traits0, Traits) :-
    (   memberchk(refers(Y), Own)
    ->  Name = Side-Y-0,
        ( memberchk(Y-at(E, _), Visible) -> Traits = [same_as(E)|Traits0] ; Traits = Traits0 )
    ;   (   (   memberchk(definite(_), Own)
            ;   Turn = copy(_), Setting == top, \+ memberchk(indefinite(_), Own)
            )
        ->  Name = Side-X-0
        ;   Name = Side-X-Turn
        ),
        Traits = Traits0
    ).

% What the words around X make of it.
arc_traits([], _, Traits, Traits).
arc_traits([Arc|Arcs], Reading, Traits0, Traits) :-
    (   arc_trait(Arc, Reading, Trait)
    ->  Traits = [Trait|Traits1]
    ;   Traits = Traits1
    ),
    arc_traits(Arcs, Reading, Traits0, Traits1).

arc_trait(down(greater, _), _, compares).
arc_trait(down(Role, Y), reading(_, Graph, _, _, _), partner(Marking)) :-
    (   has(Graph, Y, preposition(cue(Marking, _, _)))
    ->  memberchk(Marking, [with, to, from, before, after]),
        \+ has(Graph, Y, predicate(_, _)),
        \+ has(Graph, Y, value(_, _))
    ;   Role == association,
        has(Graph, Y, animate),
        Marking = none
    ).
arc_trait(down(agent, Y), reading(_, Graph, _, _, _), with_agent) :-
    \+ has(Graph, Y, inert).
arc_trait(up(theme, Head), reading(_, Graph, _, _, lexicon(Own, _)), Trait) :-
    concept(Graph, Head, Concept),
    arg(1, Concept, Word),
    object_context(Own, Word, Context),
    ( Context == down -> Trait = under_downward ; Trait = mentioned ).

relations([], _, _, _, Box, Box).
relations([Arc|Arcs], X-At, Reading, Visible, Box, Tail) :-
    (   ends(Arc, X-At, Visible, Role, Head, Dependent),
        relation(Role, Head, Dependent, Reading, Relation)
    ->  Box = [Relation|Later]
    ;   Box = Later
    ),
    relations(Arcs, X-At, Reading, Visible, Later, Tail).

ends(down(Role, Y), Own, Visible, Role, Own, Y-At) :-
    memberchk(Y-At, Visible).
ends(up(Role, Y), Own, Visible, Role, Y-At, Own) :-
    memberchk(Y-At, Visible).

relation(Role, H-AtH, D-AtD, Reading, Relation) :-
    Reading = reading(Side, Graph, _, _, _),
    node_parts(Graph, H, HeadConcept, _, HeadTraits),
    node_parts(Graph, D, Concept, _, Traits),
    (   preposition_on(H, Traits, Reading, Cue, Others),
        \+ memberchk(derived(_, _), HeadTraits)
    ->  marked(Role, Cue, Others, Label),
        Relation = r(AtH, Label, AtD, [Side-H, Side-D, Side-Cue])
    ;   preposition_on(D, HeadTraits, Reading, Cue, Others)    % "a man with a hat"
    ->  marked(association, Cue, Others, Label),
        Relation = r(AtD, Label, AtH, [Side-D, Side-H, Side-Cue])
    ;   Role \== respective,
        \+ only_joins_clauses(Role, HeadConcept, Concept, Traits),
        (   memberchk(compound, Traits),
            Role \== isa
        ->  Marking = compound
        ;   memberchk(intransitive, HeadTraits),
            ( Role == agent ; Role == theme )
        ->  Marking = sole
        ;   Marking = none
        ),
        (   memberchk(value(_, _), Traits),
            memberchk(Role, [isa, theme, association])
        ->  Label = label(value, Marking, [])
        ;   Marking == compound,
            Concept = n(Noun),
            names_the_kind(Noun)
        ->  Label = label(isa, none, [])
        ;   Label = label(Role, Marking, [])
        ),
        Relation = r(AtH, Label, AtD, [Side-H, Side-D])
    ).

% The structure says how they are joined.
only_joins_clauses(Role, _, _, Traits) :-
    memberchk(linked, Traits),
    memberchk(Role, [time, cause, association, purpose, location, manner]).
only_joins_clauses(association, v(_), Concept, Traits) :-
    ( Concept = v(_) ; memberchk(predicate(_, _), Traits) ).

preposition_on(Head, Traits, reading(_, _, _, Qualifiers, _), Cue, Others) :-
    (   memberchk(also_attaches(_, _), Traits),
        member(also_attaches(Hosts, Cue), Traits),
        among_hosts(Head, Hosts, Qualifiers)
    ->  Others = []
    ;   memberchk(attaches(Hosts, Others), Traits),
        among_hosts(Head, Hosts, Qualifiers),
        memberchk(preposition(Cue), Traits)
    ).

among_hosts(Head, Hosts, Qualifiers) :-
    member(Host, Hosts),
    ( Host == Head ; memberchk(absorbed(Host, Head), Qualifiers) ),
    !.

marked(Role, cue(Word, _, _), Others, label(Role, Preposition, Others)) :-
    ( denied_preposition(Word, Denied) -> Preposition = Denied ; Preposition = Word ).
