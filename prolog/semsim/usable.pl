:- module(semsim_usable,
          [ usable/3,                   % +Facts, +Axioms, -Usable
            candidates/3                % +Usable, +Literal, -Candidates
          ]).
:- use_module(library(lists), [member/2]).
:- use_module(library(pairs), [group_pairs_by_key/2]).
:- use_module(literal, [literal/4]).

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
%   Usable indexes the candidates by name. An axiom is
%   `chain(Kind, From, To, Links)` or `derived(Literal, Sources, Premises)`.

usable(Facts, Axioms, Usable) :-
    consequences(Axioms, Facts, Consequences),
    named_facts(Facts, Consequences, Named),
    keysort(Named, Sorted),
    group_pairs_by_key(Sorted, Groups),
    dict_pairs(Usable, usable, Groups).

%!  candidates(+Usable, +Literal, -Candidates:list(pair)) is det.
%
%   Those with Literal's word, type or relation.
%   Facts come first, then the user's knowledge, then chains, shortest first.

candidates(Usable, Literal, Candidates) :-
    arg(1, Literal, Name),
    (   get_dict(Name, Usable, Found)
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
