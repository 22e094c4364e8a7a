:- module(semsim_direction_of_change,
          [ change_kind/5               % +Proof, +Setting, +Edits, +Harmless, -Kind
          ]).
:- use_module(library(apply), [exclude/3, maplist/2, maplist/3]).
:- use_module(library(lists), [append/3, last/2, member/2, nextto/3]).
:- use_module('../align/graph', [graph_nodes/2, has/3]).
:- use_module('../logic/proof_record', [graded_conflicts/2, graded_graphs/3, graded_verdict/2]).
:- use_module('rewording/cursor').
:- use_module('rewording/settings', [is_article/1]).

/** <module> When a proof may be shown as `stronger`, `weaker` or `contradicted`

Any added detail entails the text without it, but a reader takes "stronger" to mean that more
is demanded. A right "upon notice" is a smaller right, and "reasonable costs" are fewer costs.
So a proved entailment gets its label only where the edit is of a kind that logic and a reader
see alike.
*/

%!  change_kind(+Proof, +Setting, +Edits:list, +Harmless:list, -Kind:atom) is det.
%
%   Kind is `stronger`, `weaker`, `contradicted` or `changed`. The other arguments are those of
%   harmless_steps/4.

change_kind(Proof, setting(WrittenA, WrittenB, _), Edits, Harmless, Kind) :-
    graded_verdict(Proof, Verdict),
    graded_graphs(Proof, A, B),
    graded_conflicts(Proof, Conflicts),
    (   Verdict == contradiction,
        % A new date, or a new value after a label, replaces the old one and denies nothing.
        member(conflict(About, _, _, _), Conflicts),
        About \== date,
        maplist(has_subject, [A, B])
    ->  Kind = contradicted
    ;   memberchk(Verdict-Label, [b_entails_a-stronger, a_entails_b-weaker]),
        text_cursor(WrittenA, A, InA),
        text_cursor(WrittenB, B, InB),
        maplist(edited_words(InA, InB, Harmless), Edits, All),
        exclude(is_empty, All, Edited),
        \+ ( member(edited(Before, _, _), Edited), is_in_condition(Before) ),
        ( maplist(moves_on_a_scale, Edited) ; Edited = [Only], adds_to_a_duty(Only) )
    ->  Kind = Label
    ;   Kind = changed
    ).

has_subject(Graph) :-
    graph_nodes(Graph, Variables),
    member(X, Variables),
    has(Graph, X, subject),
    !.

% Before has the words of the sentence up to the edit.
edited_words(InA, InB, Harmless, edit(FromA, ToA, FromB, ToB), edited(Before, Old, New)) :-
    findall(Range, member(step(_, Range, _), Harmless), InOld),
    findall(Range, member(step(_, _, Range), Harmless), InNew),
    words_within(InA, FromA-ToA, InOld, Old),
    words_within(InB, FromB-ToB, InNew, New),
    skip_to(FromA, InA, At),
    sentence_behind(At, Before).

words_within(Cursor, Range, Excused, Words) :-
    ahead(Cursor, All),
    findall(Word,
            ( member(Word, All),
              is_within(Word, Range),
              \+ ( member(Other, Excused), is_within(Word, Other) )
            ),
            Words).

is_within(Word, From-To) :-
    word_data(start, Word, Start),
    Start >= From,
    Start < To.

is_empty(edited(_, [], [])).

% Where a condition or an exception ends is the parser's guess, unless it opens the sentence.
is_in_condition(Before) :-
    append(Earlier, [Word|Later], Before),
    ( in_class(Word, condition) ; in_class(Word, focus_adverb) ),
    \+ ( Earlier == [], member(Comma, Later), key(Comma, ',') ).

% "Must" for "may", "all" for "some", or another limit. A shorter time for a right is less of one.
moves_on_a_scale(edited(Before, Old, New)) :-
    append(Old, New, Words),
    (   member(Value, Words),
        word_trait(Value, value(_, _))
    ->  forall(member(Word, Words), word_trait(Word, value(_, _))),
        \+ ( member(Word, Words), word_trait(Word, value(quantity(exactly(_), _), _)) ),
        \+ ( member(Word, Before), key_in(Word, [may, can, entitled, permitted, allowed, right]) )
    ;   Old \== [],
        New \== [],
        once(( member(Word, Words), member(Class, [modal, quantifier, operator_adverb]),
               in_class(Word, Class)
             )),
        \+ ( member(Other, Words),
             (   word_concept(Other, _)
             ;   is_article(Other)
             ;   member(Joining, [coordinator, subordinator, focus_adverb]),
                 in_class(Other, Joining)
             )
           )
    ).

% One more thing that must or must not be done, or a deadline.
adds_to_a_duty(edited(Before, Old, New)) :-
    memberchk(Old-New, [[]-Added, Added-[]]),
    exclude(is_mark, Added, [First|Words]),
    last([First|Words], Last),
    \+ ( member(Word, [First|Words]), in_class(Word, condition) ),
    (   nextto(Modal, Not, Before),
        in_class(Modal, modal),
        key(Not, not)
    ->  ( key_in(First, [and, or]) ; key(Last, or) )
    ;   once(( member(Demand, Before),
               key_in(Demand, [must, shall, required, obliged, responsible])
             )),
        (   ( key(First, and) ; key(Last, and) )
        ;   key_in(First, [within, promptly, immediately])
        )
    ).
