:- module(semsim_context_position,
          [ leans_back/1,               % +Tokens
            is_an_order/3,              % +Numbered, +Stems, +Items
            has_loose_opening/1,        % +Tokens
            shape/2                     % +Tokens, -Shape
          ]).
:- use_module(library(apply), [include/3]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module('../../lexicon/headings',
              [backward_word/1, document_noun/1, order_word/1, sequence_adverb/1]).
:- use_module('../../lexicon/word_classes', [word_class/2]).

/** <module> When the position of a sentence is part of what it says

A token is as in tokens.pl.
*/

%!  leans_back(+Tokens:list) is semidet.
%
%   The sentence cannot be understood without the one before it.

leans_back(Tokens) :-
    append(Before, [Token|After], Tokens),
    leans(Token, Before, After),
    !.

leans(token(_, Form, _, _, Relation, Head), Before, After) :-
    memberchk(Form, [he, she, it, they, him, her, them, his, its, their]),
    \+ ( Form == it, is_placeholder(Head, Before, After) ),
    % "The Tenant shall pay its rent" needs no other sentence, but "The Tenant shall pay it" does.
    \+ ( member(token(_, _, _, Tag, Role, Verb), Before),
         sub_atom(Tag, 0, 2, _, 'NN'),
         Role \== compound,
         ( Relation == poss ; Verb \== Head ),
         \+ ( Role == pobj, memberchk(Relation, [nsubj, nsubjpass]), is_root(Head, After) )
       ).
leans(token(_, Form, _, Tag, Relation, _), Before, After) :-
    memberchk(Form, [this, that, these, those, such]),
    memberchk(Tag, ['DT', 'JJ', 'PDT']),
    \+ ( member(token(_, _, _, Earlier, _, _), Before), sub_atom(Earlier, 0, 2, _, 'VB') ),
    \+ After = [token(_, who, _, _, _, _)|_],
    % "This Agreement" and "this section" point at the text itself.
    \+ ( Relation == det,
         After = [token(_, _, Noun, NounTag, _, _)|_],
         (   sub_atom(NounTag, 0, 3, _, 'NNP')
         ;   document_noun(Noun)
         ;   memberchk(Noun, [week, month, year])
         )
       ).
leans(token(_, Form, _, _, _, _), Before, After) :-
    (   Before == [],
        ( backward_word(Form) ; word_class(connective, Form) ; sequence_adverb(Form) ),
        \+ ( After = [token(_, _, _, Tag, _, _)|_], sub_atom(Tag, 0, 2, _, 'NN') )
    ;   memberchk(Form, [foregoing, preceding, latter, aforementioned])
    ;   memberchk(Form, [yes, no]),
        Before == [],
        After = [token(_, _, _, _, punct, _)|_]
    ).

% As in "It is important to wear gloves".
is_placeholder(Verb, Before, After) :-
    append(Before, After, Tokens),
    memberchk(token(Verb, Form, _, _, _, _), Tokens),
    memberchk(Form, [is, was, '\'s', be, seems, appears, takes]),
    member(token(Inner, _, _, _, Relation, Verb), After),
    memberchk(Relation, [ccomp, xcomp, csubj]),
    % In "It is safe to use", it is what is used.
    member(token(_, _, _, _, Part, Inner), After),
    memberchk(Part, [dobj, ccomp, nsubj, nsubjpass, attr, acomp, mark]).

is_root(Position, Tokens) :-
    memberchk(token(Position, _, _, _, _, Position), Tokens).

%!  is_an_order(+Numbered:boolean, +Stems:list(atom), +Items:list(list)) is semidet.
%
%   A list with these Items, under frames with these Stems, is a series of steps or a ranking.
%   An item is Tokens-Verbal, and Verbal is `true` if its first word can be a verb.

is_an_order(_, Stems, _) :-
    append(Before, [Stem|_], Stems),
    order_word(Stem),
    \+ ( member(Free, Before), memberchk(Free, [any, no, particular, alphabetical, random]) ),
    !.
is_an_order(true, _, Items) :-
    once(( member(Tokens-_, Items), is_step(Tokens) )),
    include(may_be_step, Items, Steps),
    length(Items, Count),
    length(Steps, Some),
    2*Some >= Count.

% The parser often takes the verb of a short instruction for a noun: "Mix flour and sugar".
may_be_step(Tokens-Verbal) :-
    ( Verbal == true -> true ; is_step(Tokens) ).

is_step(Tokens) :-
    (   shape(Tokens, imperative)
    ;   Tokens = [token(_, _, _, First, _, _), token(_, _, _, Second, _, _)|_],
        sub_atom(First, 0, 2, _, 'NN'),
        memberchk(Second, ['DT', 'PRP$', 'RP'])
    ;   member(token(_, Form, _, 'RB', _, _), Tokens),
        ( Form == first ; sequence_adverb(Form) )
    ),
    !.

%!  has_loose_opening(+Tokens:list) is semidet.
%
%   The sentence is an instruction whose opening phrase could as well end it: there is no other
%   verb for it to go with, and no word such as "not" or "every" whose scope it could enter.

has_loose_opening(Tokens) :-
    Tokens = [token(_, First, _, _, _, _)|_],
    word_class(basic_preposition, First),
    shape(Tokens, imperative),
    \+ ( member(token(Position, Form, _, Tag, Relation, Head), Tokens),
         (   word_class(negative, Form)
         ;   word_class(quantifier, Form), \+ memberchk(Form, [the, a, an])
         ;   Position \== Head, sub_atom(Tag, 0, 2, _, 'VB'), \+ memberchk(Relation, [dobj, amod])
         )
       ).

%!  shape(+Tokens:list, -Shape:atom) is det.
%
%   Shape is `sentence`, `imperative` or `fragment`.

shape(Tokens, Shape) :-
    (   member(token(Root, _, _, Tag, _, Root), Tokens),
        sub_atom(Tag, 0, 2, _, 'VB')
    ->  (   member(token(_, _, _, _, Relation, Root), Tokens),
            memberchk(Relation, [nsubj, nsubjpass, expl, csubj])
        ->  Shape = sentence
        ;   memberchk(Tag, ['VB', 'VBP'])
        ->  Shape = imperative
        ;   Shape = fragment
        )
    ;   Shape = fragment
    ).
