:- module(semsim_graded_check_reading,
          [ check_reading/3,            % +Form, +Knowledge, +Side
            cited_entry/3               % +Knowledge, +Source, -Entry
          ]).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(lists), [member/2, selectchk/3]).
:- use_module('../../lexicon/role_words', [relation_role/2]).
:- use_module(side, [close_to/2, edge/4, marked/3, require/2, word/4]).

/** <module> The sentence in the proof is the sentence that was given

A proof may read several words as one term, and a user's rule may reword it.
Nothing else may be added or lost.
*/

%!  check_reading(+Form, +Knowledge:list, +Side) is semidet.
%
%   @throws proof_fault(Why)

check_reading(form(Body, Qualifiers), Knowledge, Side) :-
    ( Body = worded(Literals, _) -> true ; Literals = Body ),
    findall(Entry, rewording_entry(Side, Knowledge, Entry), Cited),
    findall(X-Into, absorbed(Qualifiers, Side, X, Into), Absorbed),
    Given = given(Literals, Qualifiers, Absorbed),
    forall(( written(Literals, X, Concept), \+ memberchk(X-_, Absorbed) ),
           require(( word(Side, X, _, _) ; is_spent(Cited, Concept) ), lost(word(X)))),
    forall(word(Side, X, Concept, Weight),
           require(( reads_as(Given, Knowledge, Side, X, Concept, Weight)
                   ; marked(Side, X, derived(_, _)), is_concluded(Cited, Concept)
                   ),
                   not_given(word(X)))),
    (   Cited == []
    ->  findall(Edge, given_edge(Given, Side, Edge), Edges),
        sort(Edges, Distinct),
        findall(X-Trait, given_trait(Qualifiers, Side, X, Trait), Traits),
        findall(relation(Head, Role, X), edge(Side, Head, Role, X), ReadEdges),
        findall(X-Trait, ( marked(Side, X, Trait), \+ shapes_words(Trait) ), ReadTraits),
        same_items(Distinct, ReadEdges),
        same_items(Traits, ReadTraits)
    ;   true
    ).

same_items([], Read) :-
    forall(member(Item, Read), require(fail, not_given(Item))).
same_items([Item|Given], Read0) :-
    require(selectchk(Item, Read0, Read), lost(Item)),
    same_items(Given, Read).

written(Literals, X, Concept) :-
    member(Literal, Literals),
    Literal =.. [Kind, Word, X],
    Kind \== ne,
    Concept =.. [Kind, Word].

absorbed(_, Side, X, Into) :-
    marked(Side, Into, joined(Parts)),
    member(X, Parts).
absorbed(Qualifiers, _, X, Into) :-
    member(absorbed(X, Into), Qualifiers).

reads_as(given(Literals, Qualifiers, Absorbed), Knowledge, Side, X, Concept, Weight) :-
    once(written(Literals, X, Written)),
    \+ memberchk(X-_, Absorbed),
    (   marked(Side, X, joined(Parts))
    ->  (   memberchk(phrase(X, Concept, Parts), Qualifiers)
        ;   memberchk(glossary(_, _, _, _, _), Knowledge),
            spelt_by(Literals, [X|Parts], Concept)
        )
    ;   Parts = [],
        ( memberchk(means(X, Meant), Qualifiers) -> Concept == Meant ; Concept == Written )
    ),
    aggregate_all(sum(Each),
                  ( member(Part, [X|Parts]), given_weight(Qualifiers, Part, Each) ),
                  Sum),
    close_to(Weight, Sum).

spelt_by(Literals, Xs, Concept) :-
    findall(Word, ( written(Literals, X, Part), memberchk(X, Xs), arg(1, Part, Word) ), Words),
    atomic_list_concat(Words, '_', Name),
    arg(1, Concept, Name).

given_weight(Qualifiers, X, Weight) :-
    ( memberchk(weight(X, Given), Qualifiers) -> Weight = Given ; Weight = 1 ).

% A role/3 qualifier replaces every other relation between its two words.
given_edge(Given, Side, relation(Head, Role, Dependent)) :-
    Given = given(Literals, Qualifiers, _),
    (   member(role(From, Relation, To), Qualifiers),
        ends(Given, Side, From-To, Head-Dependent)
    ;   member(sr(Relation, From, To), Literals),
        ends(Given, Side, From-To, Head-Dependent),
        \+ ( member(role(One, _, Other), Qualifiers),
             ends(Given, Side, One-Other, Ends),
             memberchk(Ends, [Head-Dependent, Dependent-Head])
           )
    ),
    relation_role(Relation, Role).

ends(given(_, _, Absorbed), Side, From-To, Head-Dependent) :-
    heir(Absorbed, From, Head),
    heir(Absorbed, To, Dependent),
    Head \== Dependent,
    word(Side, Head, _, _),
    word(Side, Dependent, _, _).

heir(Absorbed, X, Heir) :-
    (   selectchk(X-Into, Absorbed, Others)
    ->  heir(Others, Into, Heir)
    ;   Heir = X
    ).

% A term must keep what any of its words denies or quantifies: "took few walks" is not "walked".
given_trait(Qualifiers, Side, X, Trait) :-
    member(Qualifier, Qualifiers),
    Qualifier =.. [Name, Owner|Arguments],
    Trait =.. [Name|Arguments],
    \+ shapes_words(Trait),
    (   word(Side, Owner, _, _)
    ->  X = Owner
    ;   memberchk(Name, [negation, force]),
        marked(Side, X, joined(Parts)),
        memberchk(Owner, Parts)
    ).

shapes_words(Trait) :-
    functor(Trait, Name, _),
    memberchk(Name, [absorbed, joined, means, phrase, role, weight]).


                 /*******************************
                 *      THE USER'S KNOWLEDGE    *
                 *******************************/

rewording_entry(Side, Knowledge, Entry) :-
    marked(Side, _, derived(link(_, Sources, _), _)),
    member(Source, Sources),
    require(cited_entry(Knowledge, Source, Entry), not_supplied(Source)).

%!  cited_entry(+Knowledge:list, +Source, -Entry) is nondet.
%
%   Entry is a rule or a glossary entry at the place that Source names.

cited_entry(Knowledge, Source, Entry) :-
    (   Source = rule(File, Line)
    ->  Entry = rule(_, _, File, Line)
    ;   Source = glossary(Relation, File, Line),
        Entry = glossary(Relation, _, _, File, Line)
    ),
    member(Entry, Knowledge).

is_spent(Cited, Concept) :-
    member(Entry, Cited),
    ( Entry = rule(_, Conditions, _, _) -> is_among(Conditions, Concept) ; true ).

is_concluded(Cited, Concept) :-
    member(Entry, Cited),
    ( Entry = rule(Conclusions, _, _, _) -> is_among(Conclusions, Concept) ; true ).

is_among(Literals, Concept) :-
    written(Literals, _, Named),
    ( Named == Concept ; arg(1, Named, '$VAR'(_)) ).
