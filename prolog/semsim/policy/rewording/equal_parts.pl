:- module(semsim_equal_parts,
          [ equal_part/6,               % +Links, -Name, +One0, -One, +Other0, -Other
            linked_terms/6,             % +Links, -Link, +One0, -One, +Other0, -Other
            linked_words/6              % +Links, -Link, +One0, -One, +Other0, -Other
          ]).
:- use_module(library(apply), [exclude/3, maplist/2, maplist/3, maplist/4]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module('../../axioms/senses', [word_senses/3]).
:- use_module('../../axioms/word_table', [sense_data/3]).
:- use_module('../../core/values', [compare_values/3]).
:- use_module('../../lexicon/drafting', [drafting_phrase/4]).
:- use_module('../../logic/safe_links', [safe_links/5]).
:- use_module(cursor).
:- use_module(redundancy, [caption/2, repetition/4]).
:- use_module(scope, [comma_effect/3, is_clean_break/2, is_relative/1]).
:- use_module(settings).
:- use_module(word_forms, [ending/2, inflection/3, is_in_capitals/1, spelling_variants/2]).

/** <module> The parts of two texts that are proved to be equal

These are the rules for substitutions/5. Each is written one way round: the first pair of
cursors has the longer wording.
*/

%!  equal_part(+Links, -Name:atom, +One0, -One, +Other0, -Other) is nondet.
%
%   Links is as for linked_words/6. render/rule_wording.pl has the names.

equal_part(_, same_value, A0, A, B0, B) :-
    value(One, A0, A),
    value(Other, B0, B),
    One \= one_of(_),
    compare_values(One, Other, equal),
    \+ may_be_read_apart(A0-A, B0-B),
    \+ may_be_read_apart(B0-B, A0-A).
equal_part(_, same_value, A0, A, B0, B) :-         % "thirty (30)"
    next(Spelt, A0, A1),
    word_trait(Spelt, value(_, _)),
    keys(['(', Digits, ')'], A1, A),
    next(Bracket, A1, _),
    word_data(node, Spelt, Node),
    word_data(node, Bracket, Node),
    keys([Digits], B0, B).
equal_part(_, drafting_phrase, A0, A, B0, B) :-
    phrase_of(Group, Setting, Ending, Keys, A0, A),
    phrase_of(Group, Setting, OtherEnding, OtherKeys, B0, B),
    Keys @< OtherKeys,
    ( Group = verbs(_) -> Ending == OtherEnding ; present(Ending), present(OtherEnding) ),
    in_setting(Setting, A0, A),
    in_setting(Setting, B0, B).
equal_part(_, drafting_phrase, A0, A, B0, B) :-    % "is prohibited from using"
    member(Keys, [[_, prohibited, from], [_, forbidden, from]]),
    keys(Keys, A0, A1),
    Keys = [Be|_],
    memberchk(Be, [is, are]),
    member(Modal, [shall, must]),
    keys([Modal, not], B0, B1),
    same_verb(ing, base, A1, A, B1, B).
equal_part(Links, listed_synonym, A0, A, B0, B) :-
    linked_words(Links, link(equivalent, Source, _), A0, A, B0, B),
    ( Source == everyday -> true ; is_list(Source) ).
equal_part(_, listed_synonym, A0, A, B0, B) :-     % "provide her with", "give her"
    next(Verb, A0, A1),
    word_concept(Verb, v(Providing)),
    memberchk(Providing, [provide, supply, furnish]),
    next(Other, B0, B1),
    word_concept(Other, v(give)),
    same_form(Verb, Other),
    between(1, 4, Count),
    length(Recipient, Count),
    keys(Recipient, A1, A2),
    behind(A2, [Head|_]),
    is_party(Head),
    keys([with], A2, A),
    keys(Recipient, B1, B).
equal_part(links(Dictionary, _), other_spelling, A0, A, B0, B) :-
    next(One, A0, A),
    next(Other, B0, B),
    maplist(key, [One, Other], [Key, OtherKey]),
    Key @< OtherKey,
    maplist(word_concept, [One, Other], [Concept, OtherConcept]),
    spelling_variants(Key, OtherKey),
    \+ is_name(One, A0),
    maplist(word_senses(Dictionary), [Concept, OtherConcept], [Senses, OtherSenses]),
    once(( member(Sense, Senses), member(Same, OtherSenses),
           maplist(sense_data(synset), [Sense, Same], [Synset, Synset])
         )).
equal_part(_, other_spelling, A0, A, B0, B) :-     % to re-sign is not to resign
    keys([Start, -, End], A0, A),
    Start \== re,
    keys([Solid], B0, B),
    atom_concat(Start, End, Solid),
    \+ ( ahead(B0, [Word|_]), is_number(Word) ).
equal_part(_, slash, A0, A, B0, B) :-
    keys([or], A0, A),
    keys([/], B0, B),
    behind(B0, [Last|_]),
    ahead(B, [Next|_]),
    \+ ( member(Word, [Last, Next]), ( is_mark(Word) ; is_number(Word) ) ),
    \+ ( behind(B0, [_, Earlier|_]), is_number(Earlier) ),
    \+ maplist(is_in_capitals, [Last, Next]).
equal_part(_, relative_pronoun, A0, A, B0, B) :-
    maplist(after_noun, [A0, B0]),
    keys([that], A0, A),
    member(Pronoun, [which, who]),
    keys([Pronoun], B0, B).
equal_part(_, relative_pronoun, A0, A, B0, B) :-   % "that arises", "arising"
    after_noun(A0),
    relative(A0, A1),
    member(Ending, [s, base]),
    same_verb(Ending, ing, A1, A, B0, B).
equal_part(_, empty_word, A0, A, B, B) :-
    \+ relative(B, _),
    empty_words(A0, A).
equal_part(_, punctuation, A0, A, B, B) :-
    next(Mark, A0, A),
    is_idle_mark(Mark, A0, A).
equal_part(_, punctuation, A0, A, B0, B) :-
    keys(['"'], A0, A),
    keys(['\''], B0, B),
    \+ after_number(A0).
equal_part(_, punctuation, A0, A, B0, B) :-        % between the items of a list
    keys([;], A0, A),
    keys([','], B0, B),
    ahead(A, [And]),
    in_class(And, coordinator).
equal_part(_, caption, A0, A, B, B) :-
    \+ keys(['('], B, _),
    caption(A0, A).
equal_part(_, repetition, A0, A, B, B) :-
    behind(A0, [And|_]),
    (   in_class(And, coordinator)
    ->  key(And, Joint)
    ;   key(And, ','),
        sentence_ahead(A0, Later),
        once(( member(Last, Later), in_class(Last, coordinator) )),
        key(Last, Joint)
    ),
    repetition(Joint, A0, A0, A).
equal_part(_, repetition, A0, A, B, B) :-          % "agrees to keep it and to report it"
    behind(A0, [And|_]),
    key(And, and),
    keys([to], A0, A),
    next(Verb, B, _),
    word_concept(Verb, v(_)),
    \+ word_trait(Verb, predicate(past, _)),
    sentence_behind(A0, Earlier),
    append(_, [To, First|Rest], Earlier),
    key(To, to),
    is_verb(First),
    \+ ( member(Word, Earlier), ( in_class(Word, negative) ; in_class(Word, modal) ) ),
    \+ ( member(Word, Rest), ( word_trait(Word, subject) ; is_relative(Word) ) ).
equal_part(_, split, A0, A, B0, B) :-
    member(Stop, ['.', ;]),
    keys([Stop], A0, A1),
    member(Joint, [[and], [',', and], [;, and], [;]]),
    Joint \== [Stop],
    keys(Joint, B0, B),
    is_clean_break(B0, B),
    (   starts_clause(B)
    ->  A = A1
    ;   repetition(and, A0, A1, A)
    ).

value(Value, Cursor0, Cursor) :-
    next(Word, Cursor0, _),
    word_trait(Word, value(Value, _)),
    word_data(node, Word, node(_, _, _, Start-End)),
    word_data(start, Word, First),
    First =< Start,
    skip_to(End, Cursor0, Cursor).

% The two are read as one value, but their words allow another reading.
may_be_read_apart(A0-A, B0-B) :-
    maplist(words_between, [A0, B0], [A, B], [Words, OtherWords]),
    maplist(maplist(key), [Words, OtherWords], [One, Other]),
    One = [First|_],
    \+ ( Other = [First|_], memberchk(First, [over, about]) ),
    (   memberchk(-, One),                         % "twenty four-hour", "twenty-four hour"
        ( memberchk(-, Other) ; keys([-], A, _) ),
        maplist(exclude(==(-)), [One, Other], [Same, Same])
    ;   First == over,                             % "repaid over 12 months"
        member(Unit, Words),
        is_period(Unit)
    ;   First == about,
        \+ ( keys([about], A0, After), in_setting(approximating, A0, After) )
    ;   member(Country, [us, usd]),                % a dollar may be another country's
        memberchk(Country, One),
        \+ ( member(Named, [us, usd, u]), memberchk(Named, Other) )
    ;   keys([of], A, _),                          % a day of work is not 24 hours of it
        member(Unit-Units, [hours-[day, days, week, weeks], pounds-['\u00A3', gbp]]),
        memberchk(Unit, One),
        member(Another, Units),
        memberchk(Another, Other)
    ),
    !.

phrase_of(Group, Setting, Ending, [First|Rest], Cursor0, Cursor) :-
    next(Word, Cursor0, Cursor1),
    key(Word, Key),
    inflection(Key, First, Ending),
    drafting_phrase(First, Rest, Group, Setting),
    ( Ending == base -> true ; is_verb(Word) ; is_auxiliary(Word) ; Rest = [to|_] ),
    ( Setting == before_number -> true ; \+ is_name(Word, Cursor0) ),
    keys(Rest, Cursor1, Cursor).

% The month in "by May", or a defined term: "the Terms".
is_name(Word, Cursor) :-
    is_capitalised(Word),
    \+ is_in_capitals(Word),
    behind(Cursor, [Last|_]),
    \+ is_mark(Last).

present(base).
present(s).

same_verb(Ending, OtherEnding, A0, A, B0, B) :-
    next(One, A0, A),
    next(Other, B0, B),
    word_concept(One, v(Verb)),
    word_concept(Other, v(Verb)),
    ending(One, Ending),
    ending(Other, OtherEnding).

%!  linked_terms(+Links, -Link, +One0, -One, +Other0, -Other) is semidet.
%!  linked_words(+Links, -Link, +One0, -One, +Other0, -Other) is semidet.
%
%   The next terms have this safe Link where they stand. Linked words also differ, and have the
%   same ending. Links is links(Dictionary, Aligned), with Concept-Other-Link for the aligned words.

linked_words(Links, Link, A0, A, B0, B) :-
    next(One, A0, _),
    next(Two, B0, _),
    \+ ( key(One, Key), key(Two, Key) ),
    linked_terms(Links, Link, A0, A, B0, B),
    same_form(One, Two).

linked_terms(links(Dictionary, Aligned), Link, A0, A, B0, B) :-
    term(X, Concept, One, A0, A),
    term(Y, Other, Two, B0, B),
    (   Concept == Other
    ->  Link = link(equivalent, identical, 1)
    ;   memberchk(Concept-Other-Given, Aligned),
        maplist(cursor_graph, [A0, B0], [GraphA, GraphB]),
        safe_links(Dictionary, GraphA, GraphB, [bind(X, Y, Given)], [bind(_, _, Link)]),
        % A defined term means what its definition says.
        ( Link = link(_, [_|_], _) -> true ; \+ is_name(One, A0), \+ is_name(Two, B0) )
    ).

% A phrasal verb takes its particle along.
term(X, Concept, Word, Cursor0, Cursor) :-
    next(Word, Cursor0, _),
    word_data(node, Word, node(X, Concept, Traits, Start-End)),
    word_data(start, Word, Start),
    \+ memberchk(value(_, _), Traits),
    skip_to(End, Cursor0, Cursor1),
    (   Concept = v(Name),
        atomic_list_concat([_, Particle], '_', Name),
        \+ behind(Cursor1, [word(Particle, _, _, _, _)|_])
    ->  keys([Particle], Cursor1, Cursor)
    ;   Cursor = Cursor1
    ).

same_form(One, Other) :-
    forall(member(Trait, [plural, comparative, superlative]),
           ( word_trait(One, Trait) -> word_trait(Other, Trait) ; \+ word_trait(Other, Trait) )),
    (   word_concept(One, v(_))
    ->  ending(One, Ending),
        ending(Other, Ending),
        \+ ( word_trait(One, predicate(past, _)), word_trait(Other, predicate(present, _)) ),
        \+ ( word_trait(One, predicate(present, _)), word_trait(Other, predicate(past, _)) )
    ;   \+ word_concept(Other, v(_))
    ).

after_noun(Cursor) :-
    behind(Cursor, [Last|_]),
    is_noun(Last).

after_number(Cursor) :-
    behind(Cursor, [Last|_]),
    is_number(Last),
    ahead(Cursor, [Mark|_]),
    touches(Last, Mark).

relative(Cursor0, Cursor) :-
    member(Pronoun, [that, which, who]),
    keys([Pronoun], Cursor0, Cursor).

empty_words(Cursor0, Cursor) :-
    keys([hereby], Cursor0, Cursor).
empty_words(Cursor0, Cursor) :-                    % "agrees that it has", "the data that we hold"
    keys([that], Cursor0, Cursor),
    behind(Cursor0, [Last|_]),
    ( word_concept(Last, _) ; key_in(Last, [sure, so]) ),
    next(Next, Cursor, _),
    ( is_article(Next) ; word_trait(Next, pronoun) ; word_trait(Next, name(_)) ),
    starts_clause(Cursor).
empty_words(Cursor0, Cursor) :-                    % "a notice that is sent"
    after_noun(Cursor0),
    relative(Cursor0, Cursor1),
    member(Be, [is, are]),
    keys([Be], Cursor1, Cursor),
    next(Next, Cursor, _),
    ( word_concept(Next, v(_)) ; word_concept(Next, m(_)) ).
empty_words(Cursor0, Cursor) :-
    keys([then], Cursor0, Cursor),
    behind(Cursor0, [Comma|_]),
    key(Comma, ','),
    sentence_behind(Cursor0, [First|_]),
    key(First, if),
    starts_clause(Cursor).

is_idle_mark(Mark, Before, After) :-
    key(Mark, Key),
    (   ahead(After, Rest),
        forall(member(Word, Rest), key_in(Word, ['"', '\'', ')', '.'])),
        memberchk(Key, ['.', ',', ;, :])
    ->  true
    ;   Key == ','
    ->  comma_effect(Before, After, none)
    ;   Key == (:)
    ->  behind(Before, [Last|_]),
        ( is_verb(Last) ; is_auxiliary(Last) ; in_class(Last, preposition) ; key(Last, not) )
    ;   Key == '"'
    ->  \+ after_number(Before)
    ).
