:- module(semsim_context_causes,
          [ reverses_cause/2            % +Claim, +Sentences
          ]).
:- use_module(library(lists), [member/2, subtract/3]).
:- use_module('../../lexicon/word_classes', [word_class/2]).
:- use_module(tokens, [phrase_of/3, shared/3, stems/2]).

/** <module> A claim that takes its source's effect for the cause

A token is as in tokens.pl.
*/

%!  reverses_cause(+Claim:list, +Sentences:list(list)) is semidet.

reverses_cause(Claim, Sentences) :-
    cause(Claim, Cause, Effect),
    member(Tokens, Sentences),
    cause(Tokens, Given, Result),
    is_nearer(Cause, Result, Given),
    is_nearer(Given, Effect, Cause),
    \+ ( member(Other, Sentences),
         cause(Other, Own, Rest),
         is_nearer(Cause, Own, Rest),
         is_nearer(Own, Cause, Effect)
       ),
    !.

is_nearer(Stems, Near, Far) :-
    shared(Stems, Near, More),
    shared(Stems, Far, Fewer),
    More > Fewer.

% Cause has the stems of the phrase that gives one, and Effect those of the rest of the sentence.
cause(Tokens, Cause, Effect) :-
    member(Link, Tokens),
    cause_at(Link, Tokens, Head),
    phrase_of(Tokens, Head, Phrase),
    subtract(Phrase, [Link], Own),
    subtract(Tokens, [Link|Phrase], Rest),
    stems(Own, Cause),
    stems(Rest, Effect).

cause_at(token(At, Form, Stem, Tag, Relation, Above), Tokens, Head) :-
    (   memberchk(Form, [because, due, owing, thanks]),
        Relation \== amod
    ->  ( Relation == mark -> Head = Above ; Head = At )
    ;   word_class(causing, Stem),
        sub_atom(Tag, 0, _, _, 'VB')
    ->  (   member(token(Head, Marker, _, _, Role, At), Tokens),
            ( Role == agent ; Marker == from )
        ->  true
        ;   memberchk(Stem, [lead, led])
        ->  memberchk(token(_, to, _, _, prep, At), Tokens),
            doer(Tokens, At, Head)
        ;   doer(Tokens, At, Head)
        )
    ).

doer(Tokens, Verb, Head) :-
    member(token(Head, _, _, _, Role, Verb), Tokens),
    memberchk(Role, [nsubj, csubj]),
    !.
