:- module(semsim_totals,
          [ total_claim/4,              % +Box, -Place, -Claim, -Total
            part/3,                     % +Facts, -Individual, -Count
            adds_up/2                   % +Counts, +Total
          ]).
:- use_module(library(apply), [exclude/3]).
:- use_module(library(lists), [member/2, select/3, select/4]).
:- use_module('../core/values', [compare_values/3, sum_values/2]).
:- use_module(facts, [fact_relation/2, fact_words/3]).

/** <module> Parts against their total

"Two boys and a girl came" proves "three children came", if each conjunct proves the claim
without its count. Conjuncts are taken not to overlap.
*/

%!  total_claim(+Box:list, -Place, -Claim:pair, -Total) is nondet.
%
%   The plural noun at Place is of Total things. Claim is Individual-Said, where Said
%   is Box as it would be said of a part.

total_claim(Box, Side-X, Individual-Said, Total) :-
    select(w(at(Individual, Via), Name, word(Side-X, Concept, Traits, Links)), Box,
           w(at(Individual, Via), Name, word(Side-X, Concept, [uncounted|Traits], Links)), Loose),
    var(Individual),
    memberchk(plural, Traits),
    memberchk(indefinite(_), Traits),
    \+ memberchk(listed, Traits),
    \+ memberchk(generic, Traits),
    (   select(w(_, _, word(Count, _, Counting, _)), Loose, Uncounted),
        memberchk(counts(X), Counting)
    ->  Counting \= [denied|_],
        memberchk(value(Total, _), Counting),
        exclude(relates(Count), Uncounted, Said)
    ;   Total-Said = quantity(at_least(2), unit(number, 1))-Loose
    ).

relates(Place, r(_, _, _, Places)) :-
    memberchk(Place, Places).

%!  part(+Facts, -Individual, -Count) is nondet.
%
%   Individual is a conjunct that has a count, or is one thing.

part(Facts, Individual, Count) :-
    fact_words(Facts, own, Words),
    member(w(at(Individual, _), _, word(_, n(_), Traits, _)), Words),
    memberchk(listed, Traits),
    memberchk(indefinite(marked), Traits),
    (   fact_relation(Facts, r(at(Counted, _), _, at(_, via(word(_, _, Counting, _), _, _)), _)),
        Counted == Individual,
        memberchk(counts(_), Counting)
    ->  memberchk(value(Count, _), Counting)
    ;   \+ memberchk(plural, Traits),
        \+ memberchk(determiner(_), Traits),
        \+ memberchk(kind, Traits),
        Count = quantity(exactly(1), unit(number, 1))
    ).

%!  adds_up(+Counts:list, +Total) is semidet.

adds_up(Counts, Total) :-
    Counts = [_, _|_],
    sum_values(Counts, Sum),
    compare_values(Sum, Total, Comparison),
    memberchk(Comparison, [equal, narrower]).
