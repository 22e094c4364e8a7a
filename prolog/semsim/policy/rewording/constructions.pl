:- module(semsim_constructions,
          [ construction/6,             % -Name, +Blocks, +ChunksAndDict, +Around, -Parts, -Free
            extent/3                    % +Blocks, -RangeA, -RangeB
          ]).
:- use_module(library(apply), [foldl/4, include/3, maplist/2, maplist/3]).
:- use_module(library(lists), [append/2, append/3, last/2, member/2]).
:- use_module('../../align/graph', [has/3]).
:- use_module('../../axioms/senses', [word_senses/3]).
:- use_module(cursor).
:- use_module(scope, [is_relative/1, joins_clauses/1]).
:- use_module(settings,
              [is_article/1, is_auxiliary/1, is_noun/1, is_party/1, is_verb/1, takes_a_question/1]).

/** <module> The changes of order that keep the roles and the possible readings

Blocks and chunks are those of rearranging.pl.
*/

%!  extent(+Blocks:list, -RangeA:pair, -RangeB:pair) is det.
%
%   The characters that Blocks cover in each text.

extent(Blocks, FromA-ToA, FromB-ToB) :-
    Blocks = [block(_, FromA-_, _, _)|_],
    last(Blocks, block(_, _-ToA, _, _)),
    msort(Blocks, InB),
    InB = [block(_, _, FromB-_, _)|_],
    last(InB, block(_, _, _-ToB, _)).

%!  construction(-Name, +Blocks:list, +ChunksAndDictionary:pair, +Around, -Parts, -Free) is nondet.
%
%   Around has the cursors before and after the window, in A and then in B. Parts are the
%   blocks to compare, and Free the small words that may come and go.

construction(passive, Blocks, Chunks-_, Around, Blocks, [by]) :-
    Around = around(A, After, B, _),
    maplist(cursor_graph, [A, B], [InA, InB]),
    findall(Pair, member(block(_, _, _, [Pair]), Chunks), Pairs),
    once(( member(X-Y, Pairs), other_voice(InA-X, InB-Y) )),
    \+ ( has(InA, X, predicate(Tense, _)), has(InB, Y, predicate(Other, _)), Tense \== Other,
         \+ ( words_between(A, After, Words), member(Word, Words), in_class(Word, modal) )
       ),
    ( has(InA, X, progressive) -> has(InB, Y, progressive) ; \+ has(InB, Y, progressive) ),
    (   has(InB, Y, passive)
    ->  Active-Passive = Blocks-InOrderOfB,
        msort(Blocks, InOrderOfB)
    ;   msort(Blocks, Active),
        Passive = Blocks
    ),
    % The subject comes to follow "by", and the object to be the subject.
    Active = [Doer, Verb, Object|_],
    Passive = [Object, Verb|_],
    Verb = block(_, _, _, InVerb),
    memberchk(X-Y, InVerb),
    Doer = block(_, DoerA-_, DoerB-_, _),
    ( has(InB, Y, passive) -> skip_to(DoerB, B, Agent) ; skip_to(DoerA, A, Agent) ),
    keys([by], Agent, _),
    words_between(A, After, Moved),
    \+ has_two_scopes(Moved),
    sentence_ahead(After, Later),
    \+ continues_with_verb(Later),
    \+ ( member(Word, Later), could_refer_elsewhere(Word) ).
construction(conjunct_order, _, Chunks-_, Around, Parts, [',', Joint]) :-
    member(Joint, [and, or]),
    forall(side(Around, Before, After), is_plain_list(Joint, Before, After)),
    without_shared_start(Chunks, Around, Parts).
construction(adverbial_order, [First, Second], _, Around, Parts, [',', then]) :-
    without_shared_start([First, Second], Around, Parts),
    ( Parts = [Moved, Crossed] ; Parts = [Crossed, Moved] ),
    Around = around(A, _, _, _),
    maplist(block_words(A), [Moved, Crossed], [Adverbial, Others]),
    may_cross(Adverbial, Others),
    forall(side(Around, Before, After), keeps_its_reach(Others, Before, After)).
construction(possessive, [First, Second], _-Dictionary, Around, Parts, [of, '\'s', '\'', the]) :-
    Around = around(A0, A, B0, B),
    without_shared_start([First, Second], Around, Parts),
    \+ ( Parts = [block(_, From-_, _, _)|_],
         skip_to(From, A0, Start),
         behind(Start, [Last|_]),
         is_article(Last)
       ),
    joints([First, Second], Around, JointA, JointB),
    member(Owned-Owner, [JointA-JointB, JointB-JointA]),
    keys([of], Owned, _),
    ( keys(['\'s'], Owner, _) ; keys(['\''], Owner, _) ),
    forall(member(Before-After, [A0-A, B0-B]), is_whole_phrase(Before, After)),
    behind(Owned, [Noun|_]),
    \+ could_take_an_object(Dictionary, Noun).
construction(dative, [First, Second], _, Around, [First, Second], [to, with]) :-
    Around = around(A0, _, B0, _),
    behind(A0, [Verb|_]),
    word_concept(Verb, v(Giving)),
    memberchk(Giving, [give, send, pay, grant, offer, lend, show, sell, issue, provide, supply]),
    joints([First, Second], Around, JointA, JointB),
    member(Marked-Bare, [JointA-JointB, JointB-JointA]),
    keys([to], Marked, _),
    \+ keys([to], Bare, _),
    \+ ( member(Start, [A0, B0]), next(Word, Start, _), in_class(Word, preposition) ).

% Where the first block ends, in each text.
joints([First, Second], around(A0, _, B0, _), A, B) :-
    First = block(_, _-MiddleA, _, _),
    Second = block(_, _, _-MiddleB, _),
    skip_to(MiddleA, A0, A),
    skip_to(MiddleB, B0, B).

side(around(A0, A, B0, B), Before, After) :-
    member(Before-After, [A0-A, B0-B]).

block_words(A, block(_, From-To, _, _), Words) :-
    skip_to(From, A, Before),
    skip_to(To, Before, After),
    words_between(Before, After, All),
    once(( append(Loose, Words, All),
           Words = [First|_],
           \+ key_in(First, [',', then]),
           maplist(is_loose, Loose)
         )).

is_loose(Word) :-
    key_in(Word, [',', then]).

% In "for fraud or negligence", "for" belongs to neither of the two.
without_shared_start(Blocks, _, Blocks).
without_shared_start(Blocks, around(A0, _, B0, _), Parts) :-
    extent(Blocks, FromA-_, FromB-_),
    shared_start(A0, B0, A, B),
    maplist(offset, [A, B], [AtA, AtB]),
    foldl(start_later(FromA-AtA, FromB-AtB), Blocks, Parts, []).

shared_start(A0, B0, A, B) :-
    next(Word, A0, A1),
    word_data(node, Word, none),
    key(Word, Key),
    keys([Key], B0, B1),
    ( A-B = A1-B1 ; shared_start(A1, B1, A, B) ).

start_later(FromA-AtA, FromB-AtB, block(Rank, StartA-ToA, StartB-ToB, Pairs),
            [block(Rank, NewA-ToA, NewB-ToB, Pairs)|Parts], Parts) :-
    ( StartA == FromA -> NewA = AtA ; NewA = StartA ),
    ( StartB == FromB -> NewB = AtB ; NewB = StartB ).

other_voice(InA-X, InB-Y) :-
    ( has(InA, X, passive) -> \+ has(InB, Y, passive) ; has(InB, Y, passive) ).

% "Every tenant signs some form" has another first reading in the passive.
has_two_scopes(Words) :-
    include(has_scope, Words, Scoping),
    ( Scoping = [_, _|_] ; member(Word, Scoping), in_class(Word, focus_adverb) ).

has_scope(Word) :-
    ( in_class(Word, quantifier) ; in_class(Word, negative) ),
    !.

% A reader takes the subject, or the nearest noun, for what such a pronoun means.
could_refer_elsewhere(Word) :-
    key_in(Word, [it, its, they, their, them, he, his, him, she, her]).

% In "the Buyer pays the fee and signs", the next verb shares a subject that the passive changes.
continues_with_verb(Words) :-
    append(_, [And, Verb|_], Words),
    in_class(And, coordinator),
    ( is_verb(Verb) ; is_auxiliary(Verb) ).

% Single words, with no modifier before the first or after the last, and no order among them.
is_plain_list(Joint, Before, After) :-
    words_between(Before, After, Words),
    append(Lead, [First|Rest], Words),
    word_concept(First, Concept),
    !,
    single_words(Rest, Joint),
    include(in_list_as(Concept), [First|Rest], [_, _|_]),
    behind(Before, Earlier),
    \+ ( Lead == [], Earlier = [Last|_], word_concept(Last, _), \+ is_verb(Last) ),
    \+ ( member(Word, Lead), key_in(Word, ['\'s', '\'', -]) ),
    ahead(After, Later),
    \+ ( Concept \= v(_), Concept \= m(_), Later = [Next|_], \+ ends_phrase(Next) ),
    sentence_behind(After, Opening),
    sentence_ahead(After, Closing),
    \+ ( ( member(Word, Opening) ; member(Word, Closing) ), sets_an_order(Word) ),
    % Deeds that are demanded or told may come in that order: "wash and dry the wound".
    (   Concept = v(_),
        Joint == and
    ->  once(( member(Word, Opening), ( key_in(Word, [may, can]) ; in_class(Word, negation) ) ))
    ;   true
    ).

single_words([], _).
single_words([Mark|Words], Joint) :-
    key_in(Mark, [',', Joint]),
    once(( append(Small, [Word|Rest], Words), word_concept(Word, _) )),
    forall(member(Each, Small), key_in(Each, [Joint, the, a, an])),
    single_words(Rest, Joint).

in_list_as(Concept, Word) :-
    word_concept(Word, Own),
    functor(Own, Kind, _),
    functor(Concept, Kind, _).

ends_phrase(Word) :-
    (   key_in(Word, ['.', ;, ')'])
    ;   is_auxiliary(Word)
    ;   word_trait(Word, predicate(Tense, _)),
        Tense \== none
    ),
    !.

sets_an_order(Word) :-
    key_in(Word,
           [ respectively, respective, former, latter, order, sequence, precedence, priority, first,
             last, then, turn, rank, ranked, steps, listed, ratio, proportion, difference
           ]).

% An adverbial may cross one verb. Only a clause or a deadline may cross a list or a denial.
may_cross(Adverbial, Others) :-
    adverbial_kind(Adverbial, Kind),
    \+ joins_clauses(Others),
    \+ ( member(Word, Adverbial),
         could_refer_elsewhere(Word),
         include(is_party, Others, [_, _|_])
       ),
    \+ ( last(Others, Verb), takes_a_question(Verb) ),
    \+ ( Others = [Joint|_], in_class(Joint, coordinator) ),
    \+ ( append(_, [And|Rest], Adverbial),
         in_class(And, coordinator),
         member(Word, Rest),
         in_class(Word, modal)
       ),
    \+ ( member(Word, Others), ( is_relative(Word) ; in_class(Word, clause_opener) ) ),
    (   Kind == clause
    ->  \+ ( Adverbial = [First|_], key(First, because), member(Word, Others), has_scope(Word) )
    ;   include(is_predicate, Others, Verbs),
        Verbs \= [_, _|_],
        \+ ( member(Word, Others), in_class(Word, negative) ),
        \+ ( Kind == adverb, member(Word, Others), in_class(Word, coordinator) )
    ).

adverbial_kind([First|Words], Kind) :-
    (   (   in_class(First, condition)
        ;   in_class(First, clause_opener)
        ;   key(First, subject)
        ;   maplist(key, [First|Words], [in, the, event|_])
        )
    ->  Kind = clause
    ;   (   key_in(First, [within, before, after, upon, during, at, prior, following])
        ;   key_in(First, [on, by, in, no, not]),
            member(Word, Words),
            word_trait(Word, value(_, _))
        )
    ->  Kind = phrase
    ;   Words == [],
        word_concept(First, m(Adverb)),
        sub_atom(Adverb, _, _, 0, ly),
        \+ in_class(First, operator_adverb),
        Kind = adverb
    ).

is_predicate(Word) :-
    word_trait(Word, predicate(_, _)).

% The rest of the sentence has no other clause that it could reach from one place alone.
keeps_its_reach(Crossed, Before, After) :-
    sentence_behind(Before, Earlier),
    sentence_ahead(After, Later),
    append([Earlier, Crossed, Later], Rest),
    \+ joins_clauses(Rest),
    \+ ( member(Word, Later), in_class(Word, condition) ),
    \+ ( Later = [Next|_], in_class(Next, coordinator) ).

% "The Buyer's audit" is made by the Buyer, and "the audit of the Buyer" may be made of it.
could_take_an_object(Dictionary, Word) :-
    word_concept(Word, n(Noun)),
    \+ memberchk(Noun,
                 [ consent, permission, approval, request, instruction, decision, discretion,
                   opinion, agreement, signature, failure, name, address, title, right, term,
                   obligation, account, cost, office, license, licence, copyright, provision,
                   author, notice
                 ]),
    (   word_senses(Dictionary, v(Noun), [_|_])
    ;   member(Suffix, [ion, ment, al, ance, ery]),
        sub_atom(Noun, _, _, 0, Suffix)
    ),
    !.

% In "the Landlord's consent or approval", the owner may have both.
is_whole_phrase(Before, After) :-
    words_between(Before, After, Words),
    \+ ( member(Word, Words), in_class(Word, coordinator) ),
    \+ ( ahead(After, [Next|_]),
         ( in_class(Next, coordinator) ; is_relative(Next) ; is_noun(Next) ; key(Next, of) )
       ).
