:- module(semsim_claim_silence,
          [ wanted/3,                   % +Tokens, -Positions, -Sort
            gives/2                     % +Sort, +Values
          ]).
:- use_module(library(lists), [member/2]).
:- use_module('../../lexicon/conversation', [sought/2]).
:- use_module(words).

/** <module> Whether a source gives what a text says that it does not

"The text does not say how long refunds take" is wrong if one sentence has "refund", "take" and an
amount. "It has no further details on refunds" is a matter of degree, which no sentence refutes.
*/

%!  wanted(+Tokens:list, -Positions:list, -Sort:atom) is det.
%
%   A sentence gives the topic Tokens if it has the words at Positions and a value of this Sort,
%   which is that of sought/2, `any`, an `account`, which only a model can find, or `unknown` if no
%   sentence would settle it.

wanted(Tokens, Positions, Sort) :-
    sorted_words(Tokens, Words),
    (   member(Asking, Words),
        is_a(Asking, lemma(Lemma)),
        sought(Lemma, Sought),
        \+ ( relation(Asking, compound), head(Words, Asking, Head), is_a(Head, matter) )
    ->  Vague = [lemma(other), lemma(additional), lemma(further)]
    ;   Asking-Vague = none-[degree],
        (   has(Words, [lemma(how), lemma(what), lemma(which), lemma(instruction)])
        ->  Sought = account
        ;   Sought = any
        )
    ),
    ( has(Words, Vague) -> Sort = unknown ; Sort = Sought ),
    findall(Position,
            ( member(Word, Words), is_a(Word, matter), Word \== Asking, position(Word, Position) ),
            Positions).

%!  gives(+Sort:atom, +Values:list(atom)) is semidet.
%
%   Values has the entity types of a sentence's words beyond the topic's, `because`, and `read` if
%   the model has found the topic in it.

gives(any, _) :-
    !.
gives(Sort, Values) :-
    member(Value, Values),
    value_sort(Value, Sort),
    !.

value_sort(Value, amount) :-
    memberchk(Value, [number, duration, money, quantity, percent]).
value_sort(money, money).
value_sort(Value, time) :-
    memberchk(Value, [date, time, duration]).
value_sort(Value, name) :-
    memberchk(Value, [person, name, organization]).
value_sort(Value, place) :-
    memberchk(Value, [location, city, state, country]).
value_sort(because, cause).
value_sort(read, account).
