:- module(semsim_reading,
          [ with_operators_absorbed/2,  % +Form0, -Form
            read_formula/7              % +Side, +Form, +Graph0, +Links, +Lexicon, -Graph, -Formula
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(library(occurs), [sub_term/2]).
:- use_module(library(pairs), [group_pairs_by_key/2]).
:- use_module('../align/graph',
              [add_traits/3, arc/3, concept/3, graph_nodes/2, has/3, node_parts/5]).
:- use_module('../core/literal', [form_literals/2]).
:- use_module('../lexicon/operators', [adverb_operator/1]).
:- use_module('../lexicon/signatures', [auxiliary/3]).
:- use_module(formula, [formula/3]).
:- use_module(marks, [formula_marks/3]).
:- use_module(modifiers, [fixed_compound/5, hedge/5]).

/** <module> Reading a form by the lexicon
*/

%!  with_operators_absorbed(+Form0, -Form) is det.
%
%   A word that is only an operator, such as "required" in "is required to pay", gives
%   up its concept, and its relations pass to the word that it stands over.

with_operators_absorbed(form(Worded, Qualifiers0), form(Worded, Qualifiers)) :-
    form_literals(Worded, Literals),
    memberchk(structure(Structure), Qualifiers0),
    findall(X-Into, operator_word(Literals, Structure, X, Into), Operators),
    (   Operators == []
    ->  Qualifiers = Qualifiers0
    ;   findall(Fact, absorption(Operators, Literals, Qualifiers0, Fact), Facts),
        append(Facts, Qualifiers0, Qualifiers)
    ).

operator_word(Literals, Structure, X, Into) :-
    member(Literal, Literals),
    ( Literal = v(Word, X) ; Literal = m(Word, X) ),
    (   \+ \+ auxiliary(Word, _, _),
        sub_term(embed(X, _, Frame, Into, _), Structure),
        auxiliary(Word, Frame, _),
        Into \== none
    ->  true
    ;   Literal = m(_, _),
        adverb_operator(Word),
        ( sub_term(adverb(X, _), Structure) ; sub_term(late(X, _), Structure) ),
        memberchk(sr(_, Into, X), Literals)
    ->  true
    ).

absorption(Operators, Literals, Qualifiers, Fact) :-
    member(X-First, Operators),
    last_survivor(First, Operators, Qualifiers, 8, Into),
    (   Fact = absorbed(X, Into)
    ;   member(absorbed(Part, X), Qualifiers),
        Fact = absorbed(Part, Into)
    ;   ( member(sr(_, X, Subject), Literals) ; member(sr(value, Subject, X), Literals) ),
        Subject \== Into,
        (   % The subject's role is the one that it has under the infinitive.
            member(Head-Dependent, [Into-Subject, Subject-Into]),
            memberchk(sr(Relation, Head, Dependent), Literals),
            \+ memberchk(role(Head, _, Dependent), Qualifiers)
        ->  Fact = role(Head, Relation, Dependent)
        )
    ).

last_survivor(X, Operators, Qualifiers, Steps, Survivor) :-
    (   Steps > 0,
        ( memberchk(X-Next, Operators) ; memberchk(absorbed(X, Next), Qualifiers) )
    ->  Left is Steps - 1,
        last_survivor(Next, Operators, Qualifiers, Left, Survivor)
    ;   Survivor = X
    ).

%!  read_formula(+Side, +Form, +Graph0, +Candidates, +Lexicon, -Graph, -Formula) is det.
%
%   Candidates has bind(X, Y, Link) for the words X of this side, and Lexicon is as in
%   modifiers.pl. Graph is Graph0 with the
%   negations and forces of Formula, which the score weighs.

read_formula(Side, form(_, Qualifiers), Graph0, Candidates, Lexicon, Graph, Formula) :-
    other_side(Side, Other),
    maplist(keyed_link(Other), Candidates, Keyed),
    keysort(Keyed, Sorted),
    group_pairs_by_key(Sorted, Groups),
    dict_pairs(Links, _, Groups),
    findall(Trait,
            (   added_trait(Graph0, Links, Qualifiers, Trait)
            ;   hedged(Lexicon, Graph0, Links, Trait)
            ),
            Traits),
    add_traits(Traits, Graph0, Described),
    memberchk(structure(Structure), Qualifiers),
    formula(Structure, reading(Side, Described, Links, Qualifiers, Lexicon), Formula),
    formula_marks(Formula, Graph0, Marks),
    add_traits(Marks, Graph0, Graph).

other_side(a, b).
other_side(b, a).

keyed_link(Other, bind(X, Y, Link), X-((Other-Y)-Link)).

% A modifier that cannot be left out, with the other sentence's words that are equal to it.
hedged(Lexicon, Graph, Links, X-hedged(Modifier, Equals)) :-
    graph_nodes(Graph, Variables),
    member(X, Variables),
    node_parts(Graph, X, _, Arcs, Traits),
    (   member(Arc, Arcs),
        hedge(Lexicon, Graph, X, Arc, Modifier)
    ;   ( memberchk(phrase(_, _), Traits) -> true ; memberchk(hedged(_), Traits) ),
        member(Trait, Traits),
        (   Trait = phrase(_, _)
        ->  fixed_compound(Lexicon, Graph, X, Trait, Modifier)
        ;   Trait = hedged(Modifier)
        )
    ),
    (   has(Graph, Modifier, value(quantity(exactly(_), _), _))
    ->  Equals = [value]
    ;   equals(Links, Modifier, Equals)
    ).
% Where "Elm Station is a proposed station", its name does not make it one.
hedged(Lexicon, Graph, _, X-only_in_name(Modifier)) :-
    graph_nodes(Graph, Variables),
    member(X, Variables),
    node_parts(Graph, X, Concept, Arcs, _),
    memberchk(down(isa, _), Arcs),
    member(down(isa, Kind), Arcs),
    concept(Graph, Kind, Concept),
    arc(Graph, Kind, Arc),
    hedge(Lexicon, Graph, Kind, Arc, Modifier).

equals(Links, X, Equals) :-
    ( get_dict(X, Links, Own) -> equal_ends(Own, Equals) ; Equals = [] ).

equal_ends([], []).
equal_ends([(_-Y)-link(Relation, _, _)|Links], Equals) :-
    ( Relation == equivalent -> Equals = [Y|Others] ; Equals = Others ),
    equal_ends(Links, Others).

% For each word that describes X, the other sentence's words that are equal to it.
added_trait(Graph, Links, Qualifiers, X-described_as(Alike)) :-
    member(description(X, Words), Qualifiers),
    findall(Equals,
            ( member(Word, Words),
              node_parts(Graph, Word, _, _, Traits),
              \+ memberchk(vacuous, Traits),
              \+ memberchk(value(_, _), Traits),
              equals(Links, Word, Equals)
            ),
            Alike).
% What a user's rule has added is said where its origin is.
added_trait(Graph, _, Qualifiers, From-with_derived(Derived)) :-
    memberchk(derived(_, _, _), Qualifiers),
    graph_nodes(Graph, Variables),
    bagof(X, Link^( member(X, Variables), has(Graph, X, derived(Link, From)), From \== X ),
          Derived).
