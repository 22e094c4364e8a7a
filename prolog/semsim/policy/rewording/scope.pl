:- module(semsim_scope,
          [ is_clean_break/2,           % +Before, +After
            reaches_back/2,             % +Later, +Earlier
            comma_effect/3,             % +Before, +After, -Effect
            joins_clauses/1,            % +Words
            is_relative/1               % +Word
          ]).
:- use_module(library(apply), [include/3]).
:- use_module(library(lists), [append/3, last/2, member/2, nextto/3]).
:- use_module(cursor).
:- use_module(settings, [is_article/1, is_auxiliary/1, is_noun/1, is_verb/1, starts_clause/1]).
:- use_module(word_forms, [ending/2]).

/** <module> How far a modifier, a condition or a trailing clause could reach

A parser picks one reading, and a court may pick another. So these rules ask what the words
allow, whatever the parse says: an edit that changes the possible readings is no rewording.
*/

%!  is_clean_break(+Before, +After) is semidet.
%
%   Nothing on either side of the joint between the two cursors could reach across it. "And",
%   a semicolon and a full stop then say the same there.

is_clean_break(Before, After) :-
    sentence_behind(Before, Earlier),
    sentence_ahead(After, Later),
    \+ reaches_forward(Earlier),
    \+ reaches_back(Later, Earlier).

reaches_forward([First|Words]) :-
    (   opens_adverbial(First)
    ;   member(Word, [First|Words]),
        ( in_class(Word, subordinator) ; key_in(Word, [that, :]) ; is_relative(Word) ),
        \+ key(Word, as)
    ;   include(is_own_subject, [First|Words], [_, _|_])      % "Ann says it works"
    ).

opens_adverbial(Word) :-
    (   in_class(Word, preposition)
    ;   in_class(Word, subordinator)
    ;   key_in(Word, [subject, prior, pursuant, according, due, only, should])
    ;   word_concept(Word, v(_)),
        \+ ending(Word, base),
        \+ word_trait(Word, attributive(_))
    ;   word_concept(Word, m(Adverb)),
        sub_atom(Adverb, _, _, 0, ly)
    ;   word_trait(Word, value(date(_), _))
    ),
    !.

is_own_subject(Word) :-
    word_trait(Word, subject),
    \+ word_trait(Word, listed),
    word_data(node, Word, node(_, _, _, Start-_)),
    word_data(start, Word, Start).

%!  reaches_back(+Later:list, +Earlier:list) is nondet.
%
%   A condition or a limit among the Later words could hold of the Earlier too. One that each
%   part has for itself reaches no further.

reaches_back(Later, Earlier) :-
    append(_, [Word|Rest], Later),
    (   ( in_class(Word, condition) ; key_in(Word, [respectively, subject, case, only]) )
    ->  true
    ;   (   key(Word, prior)
        ;   in_class(Word, preposition),    % these few mostly belong to the word before them
            Rest = [_|_],
            \+ key_in(Word, [of, to, on, from, about, with, as, than, into, up, out, off, down])
        ;   in_class(Word, preposition),
            Rest = [Next|_],
            word_trait(Next, value(date(_), _))
        ),
        key(Word, Key),
        \+ ( member(Own, Earlier), key(Own, Key) )
    ).

%!  comma_effect(+Before, +After, -Effect:atom) is det.
%
%   What a comma between the two cursors does: `none`, `scope` where it settles what something
%   reaches or restricts, or `unknown`.

comma_effect(Before, After, Effect) :-
    sentence_behind(Before, Earlier),
    sentence_ahead(After, Later),
    (   last(Earlier, Last),
        Later = [Next|_],
        \+ is_mark(Last),
        \+ key_in(Next, ['"', '\'', '(', ')', ','])
    ->  once(comma(Earlier-Last, Later, Before-After, Found))
    ;   Found = none
    ),
    Effect = Found.

comma(_-Last, [Next|_], _, scope) :-
    is_number(Last),
    is_number(Next).
comma(_, [But|_], _, none) :-
    key(But, but).
comma(Earlier-_, [And|Later], Before-After, Effect) :-
    in_class(And, coordinator),
    next(_, After, Beyond),
    (   starts_clause(Beyond),
        member(Verb, Earlier),
        ( is_verb(Verb) ; is_auxiliary(Verb) )
    ->  ( is_clean_break(Before, Beyond) -> Effect = none ; shared_limit(Earlier, Later, Effect) )
    ;   (   trailing_modifier(Later, Modifier),
            \+ ( in_class(Modifier, preposition), is_in_list(Earlier) )
        ;   last_item_is_open(Earlier)
        )
    ->  Effect = scope
    ;   is_in_list(Earlier)
    ->  Effect = none
    ;   Effect = unknown
    ).
comma([First|Earlier]-_, [Next|_], _-After, none) :-
    opens_adverbial(First),
    \+ ( member(Word, Earlier), key(Word, ',') ),
    ( is_article(Next) ; word_trait(Next, subject) ),
    starts_clause(After).
% "Tenants who smoke" are fewer than "tenants, who smoke".
comma(Earlier-Last, [Next|Later], _, scope) :-
    is_noun(Last),
    (   is_relative(Next)
    ;   is_participle(Next),
        \+ ( word_trait(Next, predicate(past, _)),
             \+ ( ( member(Word, Earlier) ; member(Word, Later) ), is_finite(Word) )
           ),
        \+ key_in(Next, [including, according])
    ;   key_in(Next, [such, like, with, without]),
        ( word_trait(Last, plural) ; word_trait(Last, listed) )
    ;   word_concept(Next, m(_)),
        Later = [Second|_],
        ( in_class(Second, preposition) ; is_participle(Second) )
    ).
% After a list, a comma makes what follows hold of every item. After a denial, it lifts it out.
comma(Earlier-_, [Next|_], _, scope) :-
    ( opens_adverbial(Next) ; key(Next, other) ),
    (   member(Word, Earlier),
        ( in_class(Word, coordinator) ; in_class(Word, negation) )
    ;   Earlier = [First|_],            % it gives the phrase to the condition or to the main clause
        in_class(First, subordinator)
    ).
% "Fruit, trees and shrubs".
comma(_-Last, [Next|Later], _, scope) :-
    is_noun(Last),
    word_concept(Next, n(_)),
    member(Word, Later),
    in_class(Word, coordinator).
comma(_, _, _, unknown).

% A comma divides less than a stop does, so only a condition or a deadline counts here.
shared_limit(Earlier, Later, Effect) :-
    (   ( member(Word, Earlier) ; member(Word, Later) ),
        ( in_class(Word, condition) ; key_in(Word, [within, subject]) )
    ->  Effect = scope
    ;   Effect = unknown
    ).

% The last item's noun is followed by something that could describe the other items too.
trailing_modifier(Item, Word) :-
    append(Head, [Word|Rest], Item),
    \+ ( member(Earlier, Head), ( is_mark(Earlier) ; is_auxiliary(Earlier) ) ),
    last(Head, Noun),
    is_noun(Noun),
    (   is_relative(Word)
    ;   is_participle(Word)
    ;   in_class(Word, condition)
    ;   in_class(Word, preposition),
        \+ ( Head = [Verb|_], is_verb(Verb) ),
        \+ ( Rest = [Time|_], word_trait(Time, value(date(_), _)) )
    ).

% In "packing for shipment or distribution", "for" may or may not reach the last noun.
last_item_is_open(Earlier) :-
    append(_, [Noun, Preposition|Object], Earlier),
    is_noun(Noun),
    in_class(Preposition, preposition),
    \+ key(Preposition, of),
    \+ ( member(Word, Object), ( is_mark(Word) ; is_verb(Word) ; is_auxiliary(Word) ) ).
% In "gross negligence or fraud", so may "gross".
last_item_is_open(Earlier) :-
    \+ is_in_list(Earlier),
    append(_, [Adjective, Noun], Earlier),
    word_concept(Adjective, m(_)),
    is_noun(Noun).

% In "all but lost profits and fees", so may the exception.
last_item_is_open(Earlier) :-
    member(Word, Earlier),
    in_class(Word, exception).
% "Her sons, Tom and Bill" are two people, or four.
last_item_is_open(Earlier) :-
    append(_, [Group, Comma, Name], Earlier),
    key(Comma, ','),
    word_trait(Group, plural),
    \+ is_capitalised(Group),
    is_capitalised(Name).

is_in_list(Earlier) :-
    append(_, [Comma|Item], Earlier),
    key(Comma, ','),
    length(Item, Length),
    Length =< 4,
    !.

% By its ending, since a parser often takes one for the main verb.
is_participle(Word) :-
    key(Word, Key),
    (   ( sub_atom(Key, _, _, 0, ing) ; sub_atom(Key, _, _, 0, ed) )
    ->  \+ is_noun(Word),
        Key \== during
    ;   word_concept(Word, v(_)),
        ending(Word, ed)
    ).

is_finite(Word) :-
    ( is_auxiliary(Word) -> true ; word_trait(Word, predicate(Tense, _)), Tense \== none ).

%!  is_relative(+Word) is semidet.

is_relative(Word) :-
    key_in(Word, [which, who, whom, whose, that, where]).

%!  joins_clauses(+Words:list) is semidet.
%
%   A coordinator among Words is followed by a verb of its own.

joins_clauses(Words) :-
    append(Earlier, [And|Later], Words),
    ( in_class(And, coordinator) ; key(And, ;) ),
    member(First, Earlier),
    ( is_verb(First) ; is_auxiliary(First) ),
    (   Later = [Verb|_]
    ;   Later = [Adverb, Verb|_],
        word_concept(Adverb, m(_))
    ;   nextto(Subject, Verb, Later),
        word_trait(Subject, subject),
        \+ ( append(Between, [Subject|_], Later),
             member(Word, Between),
             ( is_relative(Word) ; in_class(Word, subordinator) )
           )
    ),
    ( is_verb(Verb) ; is_auxiliary(Verb) ),
    !.
