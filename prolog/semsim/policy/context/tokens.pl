:- module(semsim_context_tokens,
          [ under/3,                    % +Tokens, +Head, -Token
            phrase_of/3,                % +Tokens, +Position, -Phrase
            stems/2,                    % +Tokens, -Stems
            shared/3,                   % +Words, +Stems, -Count
            is_subject/1,               % ?Relation
            is_main/2                   % +Tokens, +Verb
          ]).
:- use_module(library(lists), [intersection/3, member/2]).

/** <module> The parts of a parse

A token is token(Position, Form, Stem, Tag, Relation, Head), with Form in lower case. A function
word has the stem '', and the root is its own head.
*/

%!  under(+Tokens:list, +Head, -Token) is multi.
%
%   Token is Head, or depends on it.

under(_, Token, Token).
under(Tokens, token(Position, _, _, _, _, _), Token) :-
    member(Child, Tokens),
    Child = token(Other, _, _, _, _, Position),
    Other \== Position,
    under(Tokens, Child, Token).

%!  phrase_of(+Tokens:list, +Position:integer, -Phrase:list) is det.
%
%   The token at Position and all under it, in the text's order.

phrase_of(Tokens, Position, Phrase) :-
    Head = token(Position, _, _, _, _, _),
    findall(Token, ( memberchk(Head, Tokens), under(Tokens, Head, Token) ), Found),
    sort(Found, Phrase).

%!  stems(+Tokens:list, -Stems:list(atom)) is det.
%
%   Those of the content words, as an ordered set.

stems(Tokens, Stems) :-
    findall(Stem, ( member(token(_, _, Stem, _, _, _), Tokens), Stem \== '' ), Found),
    sort(Found, Stems).

%!  shared(+Words:list, +Stems:list, -Count:integer) is det.

shared(Words, Stems, Count) :-
    intersection(Stems, Words, Both),
    length(Both, Count).

%!  is_subject(?Relation:atom) is nondet.

is_subject(nsubj).
is_subject(nsubjpass).

%!  is_main(+Tokens:list, +Verb:integer) is semidet.
%
%   The parser may join a second clause to the first one's object.

is_main(Tokens, Verb) :-
    memberchk(token(Verb, _, _, _, Relation, Head), Tokens),
    (   Head == Verb
    ->  true
    ;   Relation == conj,
        ( memberchk(token(Head, _, _, _, dobj, Above), Tokens) -> true ; Above = Head ),
        is_main(Tokens, Above)
    ).
