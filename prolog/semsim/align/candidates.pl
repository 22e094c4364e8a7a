:- module(semsim_candidates,
          [ word_candidates/4,          % +GraphA, +GraphB, +Axioms, -Candidates
            value_link/5                % +GraphA, +GraphB, +X, +Y, -Link
          ]).
:- use_module(library(lists), [member/2, nth1/3]).
:- use_module(library(pairs), [group_pairs_by_key/2, pairs_values/2]).
:- use_module('../core/values', [compare_values/3, value_closeness/3]).
:- use_module(graph, [concept/3, graph_nodes/2, has/3]).
:- use_module(view, [mirror_link/2]).
:- use_module('../lexicon/role_words', [converse_verbs/3]).

/** <module> Which nodes could be bound to each other, and through what
*/

%!  word_candidates(+GraphA, +GraphB, +Axioms:list, -Candidates:list) is det.
%
%   Candidates has bind(X, Y, Link) once for each two linked words, sorted.
%   Axioms has axiom(ConceptA, ConceptB, Link); the first for two concepts wins.

word_candidates(A, B, Axioms, Candidates) :-
    word_index(A, WordsA),
    word_index(B, WordsB),
    findall((X-Y)-bind(X, Y, Link),
            ( linked(WordsA, WordsB, Axioms, X, Y, Found),
              cite_rules(A, B, X, Y, Found, Link),
              admissible(A, B, X, Y, Link)
            ),
            Keyed),
    sort(1, @<, Keyed, Distinct),
    pairs_values(Distinct, Candidates).

word_index(Graph, Index) :-
    graph_nodes(Graph, Variables),
    findall(Word-(X-Concept),
            ( member(X, Variables),
              \+ has(Graph, X, value(_, _)),
              concept(Graph, X, Concept),
              arg(1, Concept, Word)
            ),
            Pairs),
    keysort(Pairs, Sorted),
    group_pairs_by_key(Sorted, Groups),
    dict_pairs(Index, words, Groups).

linked(WordsA, WordsB, _, X, Y, Link) :-
    get_dict(Word, WordsA, NodesA),
    (   get_dict(Word, WordsB, NodesB),
        near_pair(NodesA, NodesB, X-ConceptA, Y-ConceptB),
        (   ConceptA == ConceptB
        ->  Link = link(equivalent, identical, 1)
        ;   Link = link(equivalent, word_class, 0.9)
        )
    ;   memberchk(_-v(Verb), NodesA),
        converse_verbs(Verb, Other, _),
        get_dict(Other, WordsB, NodesB),
        near_pair(NodesA, NodesB, X-v(Verb), Y-v(Other)),
        Link = link(equivalent, converse, 0.9)
    ).
linked(WordsA, WordsB, Axioms, X, Y, Link) :-
    member(axiom(ConceptA, ConceptB, Link), Axioms),
    arg(1, ConceptA, WordA),
    get_dict(WordA, WordsA, NodesA),
    arg(1, ConceptB, WordB),
    get_dict(WordB, WordsB, NodesB),
    near_pair(NodesA, NodesB, X-ConceptA, Y-ConceptB).

% If both texts repeat a word very often, its nth occurrence is linked only to those near the nth.
near_pair([One], Others, One, Other) :-
    !,
    member(Other, Others).
near_pair(Ones, Others, One, Other) :-
    length(Ones, Count),
    length(Others, OtherCount),
    Reach is 16 + abs(Count - OtherCount),
    nth1(Rank, Ones, One),
    nth1(OtherRank, Others, Other),
    abs(Rank - OtherRank) =< Reach.

% If the words match only because a user's rule reworded one, the link cites that rule.
cite_rules(A, B, X, Y, Found, Link) :-
    (   Found = link(equivalent, _, _),
        (   has(A, X, derived(Link, _))
        ;   has(B, Y, derived(Mirrored, _)),
            mirror_link(Mirrored, Link)
        )
    ->  true
    ;   Link = Found
    ).

% A name matches itself, an alias, or a common noun that it is an instance of.
admissible(A, B, X, Y, link(Relation, Source, _)) :-
    (   has(A, X, name(_))
    ->  (   has(B, Y, name(_))
        ->  between_names(Relation, Source)
        ;   with_a_name(Relation, Source)
        )
    ;   has(B, Y, name(_))
    ->  with_a_name(Relation, Source)
    ;   Relation == similar
    ->  \+ has(A, X, vacuous),          % "someone" is bound later, by its role
        \+ has(B, Y, vacuous)
    ;   Source \== acronym
    ).

between_names(Relation, Source) :-
    (   Relation == equivalent
    ->  true
    ;   compound(Source)                % from the user's glossary or rules
    ->  true
    ;   Source == derivation
    ).

with_a_name(Relation, Source) :-
    Source \== acronym,
    \+ ( Relation == similar, Source \== derivation ).

%!  value_link(+GraphA, +GraphB, +X, +Y, -Link) is semidet.
%
%   X and Y are values that can be compared.

value_link(A, B, X, Y, link(Relation, value, Credit)) :-
    has(A, X, value(ValueA, _)),
    has(B, Y, value(ValueB, _)),
    compare_values(ValueA, ValueB, Comparison),
    Comparison \== incomparable,
    (   Comparison == equal
    ->  Relation = equivalent,
        Credit = 1
    ;   Relation = Comparison,
        value_closeness(ValueA, ValueB, Closeness),
        least_credit(Relation, Least),
        Credit is Least + 0.3*Closeness
    ).

least_credit(narrower, 0.5).
least_credit(wider, 0.5).
least_credit(overlapping, 0.3).
least_credit(disjoint, 0).
