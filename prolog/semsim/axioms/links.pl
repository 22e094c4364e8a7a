:- module(semsim_links,
          [ lexical_link/4,             % +WordA, +WordB, +Cosine, -Link
            vector_link/2               % +Cosine, -Link
          ]).
:- use_module(library(lists), [member/2]).
:- use_module('../lexicon/opposites',
              [affix_opposite/3, denies_state/2, leaves_no_middle/2, listed_opposite/2]).
:- use_module('../lexicon/series', [directive/2, other_period/2, other_posture/2]).
:- set_prolog_flag(optimise, true).

/** <module> How one word stands to another, and how much credit that earns

A word is the dict of word_profile/3, and a link is link(Relation, Source, Credit). Exchanging
the words mirrors the link. A rare sense counts only if the words' vectors are close, so never
without vectors, when the cosine is 0.
*/

neighbours(Cosine) :- Cosine >= 0.25.
vouches_for_a_rare_sense(Cosine) :- Cosine >= 0.4.
vouches_for_a_prefix(Cosine) :- Cosine >= 0.6.

credit(spelling, 1.0).
credit(acronym, 0.95).
credit(synonym, 0.92).
credit(directive, 0.85).
credit(derivation, 0.8).
credit(similar_to, 0.8).
credit(misspelling, 0.78).
credit(hypernym, 0.7).
credit(verb_entailment, 0.55).
credit(see_also, 0.55).
credit(further_sense, 0.5).
credit(antonym, 0.0).
credit(period, 0.0).

%!  lexical_link(+A:dict, +B:dict, +Cosine:number, -Link) is semidet.
%
%   The link of the first rule that holds. Its credit decays with the words' distance in WordNet,
%   but not below what their vectors give.

lexical_link(A, B, Cosine, link(Relation, Source, Credit)) :-
    once(rule(A, B, Cosine, Relation, Source, Steps)),
    credit(Source, Full),
    at_least_by_vector(Cosine, Full*0.88**Steps, Credit).

%!  vector_link(+Cosine:number, -Link) is semidet.

vector_link(Cosine, link(similar, vector, Credit)) :-
    neighbours(Cosine),
    at_least_by_vector(Cosine, 0, Credit).

% The cap keeps vectors below the credit, 0.8, at which two words count as a paraphrase.
at_least_by_vector(Cosine, Lexical, Credit) :-
    Credit is round(100*max(Lexical, min(0.78, 1.3*(Cosine - 0.1))))/100.0.

rule(A, B, _, equivalent, spelling, 0) :-
    same(letters, A, B).
rule(A, B, _, equivalent, acronym, 0) :-   % the proof admits this between names only
    names(initials, letters, A, B).
rule(A, B, _, similar, misspelling, 0) :-
    \+ ( get_dict(common, A, true), get_dict(common, B, true) ),
    both(lemma, A, B, LemmaA, LemmaB),
    misspelt(LemmaA, LemmaB).
rule(A, B, _, disjoint, period, 0) :-
    both(kind, A, B, Kind, Kind),
    Kind \== v,
    both(lemma, A, B, LemmaA, LemmaB),
    other_period(LemmaA, LemmaB).
rule(A, B, _, equivalent, directive, 0) :-
    \+ either(kind, A, B, n),
    both(lemma, A, B, LemmaA, LemmaB),
    directive(LemmaA, _),
    directive(LemmaB, _).
rule(A, B, Cosine, Relation, antonym, 0) :-
    both(lemma, A, B, LemmaA, LemmaB),
    once(opposed(A, B, LemmaA, LemmaB, Cosine)),
    \+ other_posture(LemmaA, LemmaB),
    (   either_way(LemmaA, LemmaB, One, Other),
        ( leaves_no_middle(One, Other) ; either(kind, A, B, m), denies_state(One, Other) )
    ->  Relation = complementary
    ;   Relation = contrary
    ).
rule(A, B, Cosine, equivalent, synonym, 0) :-
    (   meets(usual, usual, A, B)
    ;   vouches_for_a_rare_sense(Cosine),
        meet(usual, senses, A, B)
    ).
rule(A, B, Cosine, Relation, hypernym, Steps) :-
    (   ( vouches_for_a_rare_sense(Cosine) ; neighbours(Cosine), both(kind, A, B, n, n) )
    ->  Senses = senses
    ;   Senses = usual
    ),
    height(A, B, Senses, Up),
    height(B, A, Senses, Down),
    Up \== Down,
    ( Up < Down -> Relation = narrower ; Relation = wider ),
    Steps is min(Up, Down) - 1.
rule(A, B, Cosine, Relation, hypernym, 1) :-     % a quarter is a coin
    neighbours(Cosine),
    both(kind, A, B, n, n),
    \+ meets(senses, senses, A, B),
    (   meets(parents, usual, A, B)
    ->  \+ meets(parents, senses, B, A),
        Relation = narrower
    ;   meets(parents, usual, B, A),
        \+ meets(parents, senses, A, B),
        Relation = wider
    ).
rule(A, B, Cosine, similar, synonym, Steps) :-
    (   vouches_for_a_rare_sense(Cosine)
    ->  meets(senses, senses, A, B)
    ;   meet(usual, senses, A, B)
    ),
    ( neighbours(Cosine) -> Steps = 1 ; Steps = 3 ).
rule(A, B, _, Relation, derivation, 0) :-
    names(derived, lemma, A, B),
    (   same(kind, A, B),
        both(lemma, A, B, LemmaA, LemmaB),
        \+ ( either_way(LemmaA, LemmaB, Adjective, Adverb), is_of_manner(Adjective, Adverb) )
    ->  Relation = similar
    ;   Relation = equivalent
    ).
rule(A, B, _, Relation, verb_entailment, 0) :-
    (   meets(usual, entailed, B, A)
    ->  % Where each entails the other, the order of the sentences must not decide.
        ( meets(usual, entailed, A, B), later(A, B) -> Relation = wider ; Relation = narrower )
    ;   meets(usual, entailed, A, B),
        Relation = wider
    ).
rule(A, B, _, similar, similar_to, 0) :-
    meet(usual, shades, A, B).
rule(A, B, _, similar, see_also, 0) :-
    meet(usual, near, A, B).
rule(A, B, _, similar, derivation, 2) :-
    meets(derived, derived, A, B).
rule(A, B, _, similar, further_sense, 0) :-
    (   meets(senses, senses, A, B)
    ;   meet(parents, senses, A, B)
    ).
rule(A, B, _, similar, further_sense, 6) :-
    both(kind, A, B, n, n),
    meet(above, senses, A, B).

opposed(A, B, _, _, _) :-
    names(antonyms, lemma, A, B).
opposed(_, _, LemmaA, LemmaB, _) :-
    listed_opposite(LemmaA, LemmaB).
opposed(A, B, LemmaA, LemmaB, Cosine) :-
    (   meet(usual, opposed, A, B)
    ;   \+ same(kind, A, B),
        meet(antonyms, derived, A, B)
    ;   either_way(LemmaA, LemmaB, One, Other),
        affix_opposite(One, Other, Certainty),
        ( Certainty == sure ; vouches_for_a_prefix(Cosine) )
    ),
    \+ meets(senses, senses, A, B),
    \+ ( both(kind, A, B, n, n), meet(parents, usual, A, B) ).     % an inpatient is a patient

is_of_manner(Adjective, Adverb) :-
    atom_concat(Adjective, ly, Adverb),
    \+ memberchk(Adjective, [hard, late, near, short, high, bare, large, fair, present, scarce]).

% How far the nearest of Upper's Senses stands above a usual sense of Lower, or else 99.
height(Lower, Upper, Senses, Height) :-
    get_dict(above, Lower, Above),
    get_dict(heights, Lower, Heights),
    get_dict(Senses, Upper, Targets),
    lowest(Above, Heights, Targets, 99, Height).

lowest([], [], _, Lowest, Lowest).
lowest([Sense|Senses], [Height|Heights], Targets, Lowest0, Lowest) :-
    ( Height < Lowest0, memberchk(Sense, Targets) -> Lowest1 = Height ; Lowest1 = Lowest0 ),
    lowest(Senses, Heights, Targets, Lowest1, Lowest).

% Words of five letters or more, with the same first letter and a Damerau-Levenshtein distance of 1.
misspelt(A, B) :-
    atom_codes(A, [First|RestA]),
    atom_codes(B, [First|RestB]),
    RestA = [_, _, _, _|_],
    RestB = [_, _, _, _|_],
    one_slip(RestA, RestB),
    forall(( member(Codes, [[First|RestA], RestB]), member(Code, Codes) ),
           ( code_type(Code, csymf), Code \== 0'_ )).

one_slip([Code|A], [Code|B]) :- !, one_slip(A, B).
one_slip([_|Rest], [_|Rest]).
one_slip([_|Rest], Rest).
one_slip(Rest, [_|Rest]).
one_slip([X, Y|Rest], [Y, X|Rest]).

either_way(A, B, A, B).
either_way(A, B, B, A).

both(Key, A, B, ValueA, ValueB) :-
    get_dict(Key, A, ValueA),
    get_dict(Key, B, ValueB).

either(Key, A, B, Value) :-
    ( get_dict(Key, A, Value) -> true ; get_dict(Key, B, Value) ).

same(Key, A, B) :-
    both(Key, A, B, Value, Value).

later(A, B) :-
    both(lemma, A, B, LemmaA, LemmaB),
    LemmaA @> LemmaB.

% The field List of either word contains the field Key of the other.
names(List, Key, A, B) :-
    either_way(A, B, One, Other),
    get_dict(List, One, Values),
    get_dict(Key, Other, Value),
    memberchk(Value, Values),
    !.

meet(List, OtherList, A, B) :-
    ( meets(List, OtherList, A, B) -> true ; meets(List, OtherList, B, A) ).

meets(ListA, ListB, A, B) :-
    get_dict(ListB, B, [Value|Values]),
    get_dict(ListA, A, Own),
    member(Shared, Own),
    memberchk(Shared, [Value|Values]),
    !.
