:- module(semsim_exclusion,
          [ one_word_denied/3,          % +Box, +Aim, -Excluding
            left_out/4,                 % +Operator, +Facts, -Cue, -Said
            excludes_safely/1,          % +Condition
            may_be_a_total/2,           % +Box, +Facts
            allows_both/1,              % +Box
            allows_a_range/2,           % +Concept, +Traits
            is_habit/2,                 % +Concept, +Traits
            is_identifiable/1           % +Traits
          ]).
:- use_module(library(apply), [exclude/3, include/3]).
:- use_module(library(lists), [member/2, select/4]).
:- use_module('../core/values', [compare_values/3]).
:- use_module('../lexicon/role_words', [durative/1, excludes_as_habit/1, gives_attribute/1]).
:- use_module(facts, [box_word/2, fact_operators/2, fact_words/3]).

/** <module> When an opposite word or another value rules a claim out

"The tea is cold" rules out "the tea is hot". That needs the same tea, and a word that is
said of it rather than one that picks it out: a white dog runs, and so may a black one.
*/

%!  one_word_denied(+Box:list, +Aim, -Excluding:list) is nondet.
%
%   Facts that prove Excluding rule out Box. Counts are taken as exact, and so exclude
%   one another, only when Aim is `contradict`.

one_word_denied(Box, Aim, Excluding) :-
    Word = word(_-X, Concept, Traits, Links),
    member(w(At, Name, Word), Box),
    has_rival(Traits, Links),
    is_said_of_something(X, Concept, Traits, Box, Aim, Counted, Marks),
    \+ ( member(w(_, _, word(_-Y, _, Other, _)), Box),
         Y \== X, Y \== Counted,
         \+ is_identifiable(Other),
         \+ memberchk(indefinite(bare), Other)
       ),
    Word = word(Place, _, _, _),
    once(select(w(At, Name, Word), Box,
                w(At, Name, word(Place, Concept, [denied, Marks|Traits], Links)), Excluding)).
one_word_denied(Box, _, Excluding) :-
    select(r(H, Label, D, Places), Box, r(H, denied(Label), D, Places), Excluding),
    Label = label(_, Preposition, _),
    \+ memberchk(Preposition, [none, compound, sole, to, from]),
    Places = [_, _-X|_],
    \+ described_noun(Box, X, _, _),
    ( memberchk(Preposition, [before, after, for, against]) -> true ; \+ allows_both(Box) ),
    forall(member(w(_, _, word(_, _, Traits, _)), Box), is_identifiable(Traits)).

has_rival(Traits, Links) :-
    (   memberchk(value(_, _), Traits)
    ->  \+ memberchk(listed, Traits)
    ;   memberchk(compares, Traits)
    ->  true
    ;   \+ ( memberchk(predicate(_, _), Traits), memberchk(_-link(_, identical, _), Links) ),
        member(_-link(Relation, Source, _), Links),
        (   memberchk(Relation, [contrary, complementary, disjoint])
        ;   memberchk(Source, [converse, directive])
        )
    ->  true
    ).

is_said_of_something(X, Concept, Traits, Box, Aim, Counted, Marks) :-
    (   memberchk(value(Value, Written), Traits)
    ->  (   described_noun(Box, X, Noun, NounTraits)
        ->  Counted = Noun,
            (   memberchk(indefinite(_), NounTraits), memberchk(counts(Noun), Traits)
            ->  Aim == contradict,
                Written \== "",         % the ceiling of "exactly two" must really be proved
                \+ memberchk(listed, NounTraits),
                Marks = count
            ;   \+ memberchk(subject, NounTraits),
                \+ is_one_of_a_range(NounTraits, Box),
                Marks = measure
            )
        ;   Counted-Marks = none-measure
        ),
        ( Value = date(_), \+ memberchk(predicate(_, _), Traits) -> happens_once(Box) ; true )
    ;   \+ described_noun(Box, X, _, _),
        (   Concept = n(_)
        ->  (   memberchk(predicate(_, _), Traits)
            ;   memberchk(preposition(_), Traits),
                \+ allows_both(Box)
            )
        ;   Concept = v(Verb),
            \+ memberchk(compares, Traits)
        ->  ( excludes_as_habit(Verb) -> true ; \+ allows_both(Box) ),
            ( memberchk(undoable, Traits) -> is_dated(Box) ; true )
        ;   \+ ( memberchk(preposition(_), Traits), allows_both(Box) ),
            \+ ( Concept \== m(available), memberchk(w(_, _, word(_, m(available), _, _)), Box) )
        ),
        Counted-Marks = X-word
    ),
    !.

is_dated(Box) :-
    member(w(_, _, word(_, _, Traits, _)), Box),
    memberchk(value(date(_), _), Traits),
    !.

% X says which thing is meant.
described_noun(Box, X, Noun, Traits) :-
    member(w(_, _, word(_-Noun, _, Traits, _)), Box),
    memberchk(description(Words), Traits),
    memberchk(X, Words),
    \+ memberchk(predicate(_, _), Traits),
    !.

%!  may_be_a_total(+Box:list, +Facts) is semidet.
%
%   One gives an amount for each thing, and the other for them all: each box holds 12 eggs, and the
%   boxes hold 72.

may_be_a_total(Box, Facts) :-
    findall(Word, box_word(Box, Word), Claimed),
    fact_words(Facts, all, Stated),
    fact_operators(Facts, Operators),
    findall(Word, ( box_word(Stated, Word) ; box_word(Operators, Word) ), Given),
    member(Single-Whole, [Claimed-Given, Given-Claimed]),
    has_each(Single),
    \+ has_each(Whole),
    member(word(_, _, Traits, _), Whole),
    memberchk(subject, Traits),
    memberchk(plural, Traits),
    member(word(_, _, Own, _), Whole),
    memberchk(value(quantity(_, _), _), Own),
    !.

has_each(Words) :-
    member(word(_, Concept, Traits, _), Words),
    ( arg(1, Concept, Word) ; member(determiner(cue(Word, _, _)), Traits) ),
    memberchk(Word, [each, every, apiece]),
    !.

%!  allows_both(+Box:list) is semidet.
%
%   A habit, an offer or an unstated number of things leaves room for the opposite as well.

allows_both(Box) :-
    member(w(_, _, word(_, Concept, Traits, _)), Box),
    (   is_habit(Concept, Traits)
    ;   Concept == m(available)
    ;   is_unstated_amount(Traits)
    ),
    !.

%!  is_habit(+Concept, +Traits:list) is semidet.

is_habit(v(_), Traits) :-
    memberchk(predicate(present, _), Traits),
    \+ memberchk(progressive, Traits),
    \+ memberchk(stage(_), Traits).

is_unstated_amount(Traits) :-
    (   memberchk(subject, Traits)
    ->  memberchk(indefinite(bare), Traits)
    ;   once(( memberchk(indefinite(bare), Traits) ; memberchk(mass, Traits) )),
        \+ memberchk(kind, Traits),
        \+ memberchk(scene, Traits)
    ).

% Who offers a 10 mg tablet may offer a 20 mg one too.
is_one_of_a_range(Traits, Box) :-
    \+ memberchk(definite(_), Traits),
    member(w(_, _, word(_, Concept, Own, _)), Box),
    allows_a_range(Concept, Own),
    !.

%!  allows_a_range(+Concept, +Traits:list) is semidet.
%
%   What this verb says of one thing or amount, it may say of others too.

allows_a_range(v(Verb), Traits) :-
    ( is_habit(v(Verb), Traits) -> true ; memberchk(Verb, [offer, stock]) ),
    \+ gives_attribute(Verb).

% One may live in a town in both years, but is born in only one.
happens_once(Box) :-
    \+ ( member(w(_, _, word(_, Concept, Traits, _)), Box),
         (   arg(1, Concept, Word), durative(Word), Concept \== v(open)
         ;   memberchk(ongoing, Traits)
         ;   memberchk(generic, Traits)
         ;   memberchk(recurring, Traits)
         )
       ).

%!  left_out(+Operator, +Facts, -Cue, -Said:list) is nondet.
%
%   Operator is "only Tom left" or "has only seen Ann and Bo". Said is the same
%   of a person in Facts with another name, and so must be false.

left_out(Operator, Facts, Cue, Said) :-
    Operator = op([only], Cue, _, _),
    copy_term(Operator, op(_, _, Focus, Arguments)),
    named_only(Focus, Arguments, Names, At, Said),
    fact_words(Facts, own, Words),
    member(w(At, _, word(Place, _, Traits, _)), Words),
    is_name(w(_, _, word(_, _, Traits, _))),
    memberchk(definite(_), Traits),
    \+ ( member(w(_, _, word(_, _, Own, Links)), Names),
         (   memberchk(place_name, Own),    % one place may lie within another
             \+ ( memberchk(country, Own), memberchk(country, Traits) )
         ;   member(Place-link(Relation, _, _), Links), Relation \== similar
         )
       ).

named_only(At, [arg(_, _, Names), arg(_, _, Said)], Words, At, Said) :-
    include(is_name, Names, Words),
    Words = [w(_, _, word(_, _, Traits, _))|_],
    \+ memberchk(listed, Traits).
named_only(none, [arg(_, _, Box)], Names, At, Said) :-
    include(is_listed_name, Box, Names),
    Names = [w(At, _, _)|Others],
    exclude(is_listed_name, Box, Rest),
    exclude(relates_any(Others), Rest, Said).

is_name(w(_, _, word(_, _, Traits, _))) :-
    memberchk(name(_), Traits).

is_listed_name(Condition) :-
    is_name(Condition),
    Condition = w(_, _, word(_, _, Traits, _)),
    memberchk(listed, Traits).

relates_any(Names, r(_, _, _, [_, Place|_])) :-
    memberchk(w(_, _, word(Place, _, _, _)), Names).

%!  is_identifiable(+Traits:list) is semidet.
%
%   Two texts that both have this word speak of the same thing by it.

is_identifiable(Traits) :-
    \+ memberchk(partial, Traits),      % "one of the lifts"
    (   memberchk(indefinite(How), Traits),
        \+ memberchk(kind, Traits)
    ->  ( memberchk(scene, Traits) -> true ; How == bare, memberchk(subject, Traits) )
    ;   true
    ).

%!  excludes_safely(+Condition) is semidet.
%
%   Five red cars rule out "three cars", but three red cars do not rule out "five cars".

excludes_safely(w(at(_, Via), _, word(_, _, Traits, _))) :-
    (   Traits = [denied, Marks|_]
    ->  Via = via(word(_, _, Given, _), _, _),
        \+ memberchk(listed, Given),
        (   Marks == count
        ->  memberchk(value(quantity(Extent, Unit), _), Traits),
            memberchk(value(Other, _), Given),
            Extent \= more_than(_),
            arg(1, Extent, Least),
            compare_values(Other, quantity(at_least(Least), Unit), narrower)
        ;   true
        )
    ;   true
    ).
