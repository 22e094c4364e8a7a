:- module(semsim_record_reading,
          [ word//1,                    % ?Form
            any//1,                     % +Forms
            optional//1,                % :Phrase
            said//1,                    % ?Meaning
            spanned//2,                 % :Phrase, -Span
            keys//3,                    % +Set, -Covered, -Hows
            spelling//1,                % -Spelling
            has_key/2                   % +Column, +Class
          ]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module('../lexicon/amount_words', [amount_phrase/3]).
:- use_module('../lexicon/measures', [key_class/2]).
:- use_module(store, [column/4, column_trait/2, set_trait/2]).
:- use_module(words, [word_base/2, words_span/2]).

/** <module> Reading a claim's words one by one, for the grammar
*/

:- meta_predicate optional(//, ?, ?), spanned(//, -, ?, ?).

%!  word(?Form:atom)// is semidet.
%!  any(+Forms:list(atom))// is semidet.
%!  optional(:Phrase)// is multi.
%!  spanned(:Phrase, -Span:pair)// is nondet.

word(Form) --> [w(Form, _, _, _)].

any(Forms) --> [w(Form, _, _, _)], { memberchk(Form, Forms) }.

optional(Phrase) --> Phrase.
optional(_) --> [].

spanned(Phrase, Span, Words, Rest) :-
    phrase(Phrase, Words, Rest),
    once(( append(Own, Tail, Words), Tail == Rest )),
    words_span(Own, Span).

%!  said(?Meaning)// is nondet.
%
%   A phrase of lexicon/amount_words.pl.

said(Meaning) -->
    [Word],
    { first_forms(Word, Forms), member(First, Forms), amount_phrase(First, Rest, Meaning) },
    forms(Rest).

first_forms(Word, Forms) :-
    findall(Form, ( arg(1, Word, Form) ; word_base(Word, Form) ), All),
    sort(All, Forms).

forms([]) --> [].
forms([Form|Forms]) --> word(Form), forms(Forms).

%!  keys(+Set, -Covered:list(atom), -Hows:list)// is nondet.
%
%   Words that stand for the words Covered, all of which are in one key of Set. Hows are as in
%   mentions.pl.

keys(Set, Covered, [How|Hows]) -->
    key(Words, How),
    { fits(Set, Words) },
    more_keys(Set, Words, Covered, Hows).

more_keys(_, Covered, Covered, []) --> [].
more_keys(Set, Covered0, Covered, [How|Hows]) -->
    optional(any([of, for])),
    key(Words, How),
    { \+ ( member(Word, Words), memberchk(Word, Covered0), How == same ),
      append(Covered0, Words, Covered1),
      fits(Set, Covered1)
    },
    more_keys(Set, Covered1, Covered, Hows).

key(Words, How, [w(_, _, _, Notes)|Later], Rest) :-
    member(key(Length, Words, How), Notes),
    skip(Length, Later, Rest).

fits(Set, Words) :-
    column(_, Set, Needed, Spare),
    forall(member(Word, Words),
           ( memberchk(Word, Needed) ; memberchk(Word, Spare) ; set_trait(Set, kind(Word)) )),
    !.

%!  spelling(-Spelling:atom)// is nondet.
%
%   Words that some record has as a value.

spelling(Spelling, [w(_, _, _, Notes)|Later], Rest) :-
    member(spelt(Length, Spelling), Notes),
    skip(Length, Later, Rest).

skip(Length, Later, Rest) :-
    Others is Length - 1,
    length(Own, Others),
    append(Own, Rest, Later).

%!  has_key(+Column, +Class:atom) is semidet.
%
%   All that a claim would have to say of Column's key is one word of this key_class/2.

has_key(Column, Class) :-
    column(Column, _, Needed, _),
    (   Needed = [Word]
    ->  key_class(Class, Word)
    ;   Needed == [],
        column_trait(Column, last(Own)),
        member(Word, Own),
        key_class(Class, Word)
    ->  true
    ).
