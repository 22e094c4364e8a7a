:- module(semsim_resolvents,
          [ usable/3,                   % +Facts, +Axioms, -Usable
            candidates/3                % +Usable, +Instance, -Candidates
          ]).
:- use_module(library(lists), [member/2]).
:- use_module(library(pairs), [group_pairs_by_key/2]).
:- use_module('../core/literal', [literal/4]).

/** <module> What a goal's literal may resolve against

That is a fact, or what one axiom makes of the facts. Chains are never composed.
Each candidate is a pair Literal-Reason, where Reason is one of:

  - `fact`: Literal is among the facts.
  - `knowledge(Sources, Premises)`: a glossary or rules derive it from the
    facts Premises.
  - `chain(Fact, Links)`: WordNet's Links lead to it from Fact.
*/

%!  usable(+Facts:list, +Axioms:list, -Usable) is det.
%
%   Usable indexes the candidates by name and by individual. An axiom is
%   `chain(Kind, From, To, Links)` or `derived(Literal, Sources, Premises)`.

usable(Facts, Axioms, usable(ByName, ByIndividual)) :-
    consequences(Axioms, Facts, Consequences),
    named_facts(Facts, Consequences, Named),
    index(Named, ByName),
    mentions(Named, Mentions),
    index(Mentions, ByIndividual).

index(Keyed, Index) :-
    keysort(Keyed, Sorted),
    group_pairs_by_key(Sorted, Groups),
    dict_pairs(Index, index, Groups).

% An individual may be any ground term, so its hash is the key.
mentions([], []).
mentions([_-(Literal-Reason)|Named], [Key-(Literal-Reason)|Mentions]) :-
    arg(2, Literal, X),
    term_hash(X, Key),
    (   arg(3, Literal, Y),
        term_hash(Y, Second),
        Second \== Key
    ->  Mentions = [Second-(Literal-Reason)|Rest]
    ;   Mentions = Rest
    ),
    mentions(Named, Rest).

%!  candidates(+Usable, +Instance, -Candidates:list(pair)) is det.
%
%   Those that share an individual of Instance, or else its word, type or relation.
%   Facts come first, then the user's knowledge, then chains, shortest first.

candidates(usable(ByName, ByIndividual), Instance, Candidates) :-
    (   ( arg(2, Instance, X) ; arg(3, Instance, X) ),
        nonvar(X)
    ->  term_hash(X, Key),
        Index = ByIndividual
    ;   arg(1, Instance, Key),
        Index = ByName
    ),
    (   get_dict(Key, Index, Found)
    ->  Candidates = Found
    ;   Candidates = []
    ).

named_facts([], Tail, Tail).
named_facts([Fact|Facts], Tail, [Name-(Fact-fact)|Named]) :-
    arg(1, Fact, Name),
    named_facts(Facts, Tail, Named).

% Sorting makes the proof independent of the order in which axioms are given.
consequences([], _, []) :-
    !.
consequences(Axioms, Facts, Named) :-
    findall(Rank-Literal-Reason,
            ( member(Axiom, Axioms),
              consequence(Axiom, Facts, Literal, Reason, Rank)
            ),
            Ranked),
    sort(Ranked, Sorted),
    named_consequences(Sorted, Named).

consequence(derived(Literal, Sources, Premises), _, Literal, knowledge(Sources, Premises), 0).
consequence(chain(Kind, From, To, Links), Facts, Literal, chain(Fact, Links), Rank) :-
    literal(Fact, Kind, From, [X]),
    literal(Literal, Kind, To, [X]),
    chain_rank(Links, Rank),
    member(Fact, Facts).

chain_rank([synonym], 1) :-
    !.
chain_rank(Links, Rank) :-
    length(Links, Length),
    Rank is Length + 1.

named_consequences([], []).
named_consequences([_-Literal-Reason|Ranked], [Name-(Literal-Reason)|Named]) :-
    arg(1, Literal, Name),
    named_consequences(Ranked, Named).
