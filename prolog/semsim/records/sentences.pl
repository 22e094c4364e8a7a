:- module(semsim_record_sentences,
          [ sentences/2,                % +Words, -Sentences
            is_content/1,               % +Word
            is_verb/1,                  % +Word
            has_operator/1,             % +Words
            are_alike/1,                % +Subjects
            is_of_their_time/3          % +Claim, +Premise, +Spans
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/3, last/2, member/2, reverse/2]).
:- use_module('../lexicon/word_classes', [word_class/2]).
:- use_module(reading, [said//1, word//1]).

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

%!  are_alike(+Subjects:list(list)) is semidet.
%
%   They are all names, or all end in one noun. "The fleet" may take in "the north depot".

are_alike(Subjects) :-
    findall(Form-Notes,
            ( member(Subject, Subjects),
              ( last(Subject, w(Form, _, _, Notes)) -> true ; Form-Notes = ''-[] )
            ),
            Heads),
    (   sort(1, @<, Heads, [_])
    ->  true
    ;   forall(member(_-Notes, Heads), memberchk(capital, Notes))
    ).

%!  is_of_their_time(+Claim:list, +Premise:list, +Spans:list(pair)) is semidet.
%
%   A claim about the present needs the amounts at Spans to be of the present or, if it tells of a
%   change, one of them. None holds if the premise only supposes them.

is_of_their_time(Claim, Premise, Spans) :-
    \+ ( member(w(Form, _, _, Notes), Premise),
         memberchk(Form, [suppose, imagine, assume]),
         memberchk(capital, Notes)
       ),
    (   findall(Tense, tense(Claim, _, Tense), [present|_])
    ->  maplist(tense_before(Premise), Spans, Tenses),
        (   append(_, From, Claim),
            phrase(( said(change(_)) ; said(moved(_)) ; word(off) ), From, _)
        ->  \+ forall(member(Each, Tenses), Each == past)
        ;   \+ memberchk(past, Tenses)
        )
    ;   true
    ).

% In "14 of them left", the verb comes after.
tense_before(Words, Start-_, Tense) :-
    sentences(Words, Sentences),
    once(( member(Sentence, Sentences), last(Sentence, w(_, _, End, _)), End > Start )),
    findall(At-Each, tense(Sentence, At, Each), All),
    findall(Each, ( member(At-Each, All), At < Start ), Before),
    ( last(Before, Tense) -> true ; All = [_-Tense|_] -> true ; Tense = none ).

% "Has grown" tells of the past, and "has been open" of the present.
tense(Words, At, Tense) :-
    append(Before, [w(Form, At, _, Notes)|After], Words),
    (   memberchk(Form, [was, were, had, did])
    ->  Tense = past
    ;   memberchk(Form, [has, have]),
        member(Degree, [[], [more, than], [nearly], [almost]]),
        maplist(arg(1), After, Forms),
        append(Degree, [Next|_], Forms),
        Next \== been,
        memberchk(w(Next, _, _, Own), After),
        memberchk(lemma(v, _), Own)
    ->  Tense = past
    ;   memberchk(Form, [is, are, has, have, does])
    ->  Tense = present
    ;   memberchk(lemma(v, Lemma), Notes),
        \+ atom_concat(_, ing, Form),
        \+ ( last(Before, w(Previous, _, _, _)), memberchk(Previous, [is, are, be, been, to]) ),
        (   atom_concat(_, s, Form)
        ->  Tense = present
        ;   Form \== Lemma,
            Tense = past
        )
    ).
