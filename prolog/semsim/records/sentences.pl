:- module(semsim_record_sentences,
          [ sentences/2,                % +Words, -Sentences
            is_content/1,               % +Word
            is_verb/1,                  % +Word
            has_operator/1              % +Words
          ]).
:- use_module(library(lists), [append/3, last/2, member/2, reverse/2]).
:- use_module('../lexicon/word_classes', [word_class/2]).

/** <module> Prose as sentences of words, for reading the amounts in it
*/

%!  sentences(+Words:list, -Sentences:list(list)) is det.
%
%   Without their full stops. One within a value, or after an initial or a title, ends nothing.

sentences(Words, Sentences) :-
    sentences(Words, none, [], Sentences).

sentences([], _, Reversed, Sentences) :-
    closed(Reversed, Sentences, []).
sentences([Word|Words], Previous, Reversed, Sentences) :-
    Word = w(Form, _, _, Notes),
    (   memberchk(value(Length, _, _), Notes)
    ->  length(Own, Length),
        append(Own, Rest, [Word|Words]),
        reverse(Own, Backwards),
        append(Backwards, Reversed, Longer),
        (   last(Own, w('.', _, _, _)),
            Rest = [w(_, _, _, Next)|_],
            memberchk(capital, Next)
        ->  closed(Longer, Sentences, Later),
            sentences(Rest, none, [], Later)
        ;   sentences(Rest, none, Longer, Sentences)
        )
    ;   Form == '.',
        is_abbreviation(Previous),
        Words \== []
    ->  sentences(Words, Form, Reversed, Sentences)
    ;   memberchk(Form, ['.', !])
    ->  closed(Reversed, Sentences, Later),
        sentences(Words, none, [], Later)
    ;   sentences(Words, Form, [Word|Reversed], Sentences)
    ).

closed([], Sentences, Sentences) :-
    !.
closed(Reversed, [Sentence|Sentences], Sentences) :-
    reverse(Reversed, Sentence).

is_abbreviation(Form) :-
    (   atom_length(Form, 1)
    ->  true
    ;   memberchk(Form,
                  [mr, mrs, ms, dr, prof, st, mt, inc, ltd, co, corp, no, vs, jr, sr, gen, rep,
                         sen, gov, approx, est])
    ).

%!  is_content(+Word) is semidet.
%
%   A word of a name or of a measure, which is no operator and no part of the grammar.

is_content(w(Form, _, _, Notes)) :-
    sub_atom(Form, 0, 1, _, First),
    char_type(First, alnum),
    \+ memberchk(value(_, _, _), Notes),
    \+ word_class(_, Form),
    \+ memberchk(Form,
                 [ a, an, the, is, are, was, were, be, been, has, have, had, do, does, did, it,
                         its, they, their, them, he, she, his, her, we, our, you, your, i, this,
                   that,
                         these, those, which, who, whom, there, more, less, fewer, than, other,
                         another, extra, additional, further, ago, later, earlier, apiece, short,
                         off, higher, lower, respectively, each
                       ]).

%!  is_verb(+Word) is semidet.

is_verb(w(_, _, _, Notes)) :-
    memberchk(lemma(v, _), Notes).

%!  has_operator(+Words:list) is semidet.
%
%   Some word denies, hedges, quantifies or sets a condition.

has_operator(Words) :-
    member(w(Form, _, _, _), Words),
    member(Class, [negative, modal, condition, universal, operator_adverb]),
    word_class(Class, Form),
    !.
