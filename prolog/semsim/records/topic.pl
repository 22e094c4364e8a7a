:- module(semsim_record_topic,
          [ context_topic/5             % +Sources, +Lexicon, +Context, +Words, -Topic
          ]).
:- use_module(library(apply), [exclude/3, partition/4]).
:- use_module(library(lists), [append/3, max_member/2, member/2]).
:- use_module('../axioms/senses', [word_senses/3]).
:- use_module('../axioms/word_table', [sense_data/3]).
:- use_module('../lexicon/word_classes', [word_class/2]).
:- use_module(store, [column_trait/2, spelt/4]).
:- use_module(words, [singular/2]).

/** <module> What a claim's headings and question say that it is about
*/

%!  context_topic(+Sources:list, +Lexicon, +Context:list, +Words:list, -Topic:dict) is semidet.
%
%   Fails if Context has a number or a name that neither the claim nor a record has, since the
%   claim is then about another time or thing. Topic has
%
%     | subject | `[Spelling]` if Context names one record, `[]` if it names none, or else `none` |
%     | labels  | The spellings of its other values, such as a year or a department |
%     | others  | Whether it names several records |

context_topic(Sources, lexicon(Dictionary, _), Context, Words, Topic) :-
    mentions(Context, Sources, Mentions, Rest),
    \+ ( member(Word, Rest),
         Word = w(Form, _, _, _),
         \+ memberchk(w(Form, _, _, _), Words),
         is_strange(Dictionary, Word)
       ),
    partition(is_a_name(Sources), Mentions, Names, Labels0),
    exclude(is_said(Words), Labels0, Labels),
    ( Names = [_, _|_] -> Subject-Others = none-true ; Subject-Others = Names-false ),
    Topic = _{subject: Subject, labels: Labels, others: Others}.

mentions([], _, [], []).
mentions([Word|Words], Sources, Mentions, Rest) :-
    Word = w(Form, _, _, Notes),
    (   findall(Length-Spelling, member(spelt(Length, Spelling), Notes), Found),
        max_member(Length-Spelling, Found),
        \+ ( Length =:= 1, word_class(function_word, Form) ),
        length(Own, Length),
        append(Own, Later, [Word|Words])
    ->  mentions(Later, Sources, Others, Rest),
        sort([Spelling|Others], Mentions)
    ;   Rest = [Word|More],
        mentions(Words, Sources, Mentions, More)
    ).

is_strange(Dictionary, w(Form, _, _, Notes)) :-
    \+ memberchk(key(_, _, _), Notes),
    (   sub_atom(Form, 0, 1, _, First),
        char_type(First, digit)
    ->  atom_length(Form, Length),
        Length > 2                      % not the number of a section
    ;   memberchk(capital, Notes),
        \+ is_common(Dictionary, Form)
    ).

is_common(Dictionary, Form) :-
    (   word_class(_, Form)
    ;   memberchk(Form, [ a, an, the, it, its, they, their, this, these, that, is, are, was, were,
                          do, does, did, has, have, what, which, who, how, when, where, why, i, we,
                          you, our, your, my, he, she, his, her, q, faq
                        ])
    ;   singular(Form, Word),
        member(Concept, [n(Word), v(Word), m(Word), m(Form)]),
        word_senses(Dictionary, Concept, [Sense|_]),
        \+ sense_data(field, Sense, name)
    ),
    !.

is_a_name(Sources, Spelling) :-
    member(Source, Sources),
    once(spelt(Spelling, Source, Column, _)),
    column_trait(Column, naming),
    \+ column_trait(Column, time),
    !.

is_said(Words, Spelling) :-
    member(w(_, _, _, Notes), Words),
    memberchk(spelt(_, Spelling), Notes),
    !.
