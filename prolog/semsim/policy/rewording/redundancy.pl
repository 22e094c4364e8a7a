:- module(semsim_redundancy,
          [ caption/2,                  % +Cursor0, -Cursor
            repetition/4                % +Joint, +Opened, +Cursor0, -Cursor
          ]).
:- use_module(library(apply), [exclude/3, maplist/2, maplist/3]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(cursor).
:- use_module(scope, [is_relative/1, reaches_back/2]).
:- use_module(settings, [is_auxiliary/1, is_numeral/1, is_party/1, is_verb/1]).
:- use_module(word_forms, [inflection/3]).

/** <module> Words that only say again what the reader has been told
*/

%!  caption(+Cursor0, -Cursor) is semidet.
%
%   The title in "Section 4 (Fees)". Anything else in brackets could change what is referred to.

caption(Cursor0, Cursor) :-
    keys(['('], Cursor0, Inside),
    behind(Cursor0, Behind),
    append(Label, [Part|_], Behind),
    Label = [_|_],
    maplist(is_in_label, Label),
    key(Part, Key),
    inflection(Key, Kind, _),
    memberchk(Kind,
              [ section, clause, article, paragraph, schedule, exhibit, annex, appendix, part,
                chapter, table, figure, step, rule, attachment, item, addendum, '\u00A7'
              ]),
    !,
    ahead(Inside, Ahead),
    once(( append(Title, [Bracket|_], Ahead), key(Bracket, ')') )),
    exclude(is_mark, Title, [First|_]),
    is_capitalised(First),
    \+ is_in_label(First),
    \+ in_class(First, preposition),
    maplist(is_in_title, Title),
    word_data(end, Bracket, End),
    skip_to(End, Inside, Cursor).

is_in_label(Word) :-
    (   ( is_number(Word) ; key_in(Word, ['(', ')', ',', and, or]) )
    ->  true
    ;   key(Word, Key),
        ( atom_length(Key, 1) -> \+ is_mark(Word) ; split_string(Key, "", "ivx", [""]) )
    ).

is_in_title(Word) :-
    ( is_capitalised(Word) ; is_mark(Word) ; key_in(Word, [of, and, the, for, to, on, in, '\'s']) ),
    \+ ( member(Class, [negative, condition, modal]), in_class(Word, Class) ),
    \+ key_in(Word,
              [ deleted, omitted, reserved, repealed, amended, optional, excluded, first, second,
                third, last, sentence, paragraph, part
              ]),
    \+ is_numeral(Word),
    !.

%!  repetition(+Joint:atom, +Opened, +Cursor0, -Cursor) is nondet.
%
%   After the coordinator Joint, the words from Cursor0 say the subject or its auxiliaries again.
%   Opened is a cursor in the clause that had them first.

repetition(Joint, Opened, Cursor0, Cursor) :-
    sentence_behind(Opened, Sentence),
    opening(Sentence, Subject, Auxiliaries, Rest),
    \+ ( member(Word, Rest), ( word_trait(Word, subject) ; is_relative(Word) ) ),
    (   said_again(Subject, Rest, Cursor0, Cursor1)
    ;   Cursor1 = Cursor0
    ),
    append(Repeated, _, Auxiliaries),
    maplist(key, Repeated, Keys),
    keys(Keys, Cursor1, Cursor),
    Cursor \== Cursor0,
    next(Next, Cursor, _),
    ( is_verb(Next) ; is_auxiliary(Next) ; word_concept(Next, m(_)) ),
    (   Repeated == []
    ->  ( Auxiliaries == [] ; is_auxiliary(Next) ; Joint == but )
    ;   Joint == and,
        ( Repeated == Auxiliaries ; is_auxiliary(Next) ),
        \+ ( Cursor1 \== Cursor0, sentence_ahead(Cursor, Later), reaches_back(Later, Sentence) ),
        \+ ( member(Word, Sentence), ( in_class(Word, negative) ; key(Word, to) ) )
    ).

% "A tenant pays and a tenant leaves" may speak of two tenants.
opening(Sentence, Subject, Auxiliaries, Rest) :-
    (   Clause = Sentence
    ;   append(_, [Comma|Clause], Sentence),
        key(Comma, ',')
    ),
    once(( append(Subject, [Verb|Later], Clause), ( is_auxiliary(Verb) ; is_verb(Verb) ) )),
    once(( member(Head, Subject), word_trait(Head, subject) )),
    Subject = [First|_],
    \+ key_in(First, [a, an]),
    ( in_class(First, determiner) -> key_in(First, [all, each, every]) ; true ),
    \+ ( member(Word, Subject), in_class(Word, subordinator) ),
    auxiliaries([Verb|Later], Auxiliaries, Rest).

auxiliaries([Word|Words], [Word|Auxiliaries], Rest) :-
    is_auxiliary(Word),
    !,
    auxiliaries(Words, Auxiliaries, Rest).
auxiliaries(Rest, [], Rest).

said_again(Subject, _, Cursor0, Cursor) :-
    maplist(key, Subject, Keys),
    keys(Keys, Cursor0, Cursor).
said_again(Subject, Rest, Cursor0, Cursor) :-      % a pronoun that no other party could claim
    once(( member(Head, Subject), word_trait(Head, subject) )),
    is_party(Head),
    \+ ( member(Other, Rest), is_party(Other) ),
    ( word_trait(Head, plural) -> Pronouns = [they] ; Pronouns = [it, he, she] ),
    member(Pronoun, Pronouns),
    keys([Pronoun], Cursor0, Cursor),
    \+ ( next(Verb, Cursor, _), key_in(Verb, [is, are, was, were]) ),
    \+ ( keys([_, be], Cursor, _) ).
