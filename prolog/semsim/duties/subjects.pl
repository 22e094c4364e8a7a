:- module(semsim_duty_subjects,
          [ introduction/4,             % +Words, +Group, -Opening, -Subject
            awaits_verb/3,              % +Back, +After, +Reach
            is_only_persons/1,          % +Words
            after_connectives/3,        % +Words, -Connectives, -Rest
            without_insertions/3        % +Words, -Kept, -Inserted
          ]).
:- use_module(library(lists), [append/2, append/3, last/2, member/2, reverse/2]).
:- use_module(nouns).
:- use_module(words).

/** <module> Finding the subject among all that comes before a verb

A list named Back has its words in reverse order, the nearest first. A verb that opens no main
clause has the mark `embedded`, and one that does has `main`.
*/

%!  awaits_verb(+Back:list, +After:list, +Reach) is semidet.
%
%   A word such as "if" or "which" has had a subject but no verb so far. Unless Reach is
%   `anywhere`, a comma ends the search.

awaits_verb([Word|Back], After, Reach) :-
    \+ marked(Word, embedded),
    \+ marked(Word, main),
    \+ marked(Word, tag('VBD')),
    \+ class_in(Word, [semicolon, colon]),
    (   subordinates(Word, After)
    ->  true
    ;   (   class(Word, comma),
            Reach == near
        ->  once(( append(_, [Mark, Cue|_], Back), class(Mark, comma) )),   % "if, at any time, it"
            class(Cue, cue(_, clause)),
            \+ ( append(Inserted, [Mark|_], Back), member(Verb, Inserted), marked(Verb, embedded) )
        ;   awaits_verb(Back, [Word|After], Reach)
        )
    ).

subordinates(Word, After) :-
    (   class_in(Word, [relative, that, cue(_, clause), cue(_, proviso)])
    ->  (   After == []
        ;   After = [Comma|_], class(Comma, comma), class(Word, cue(_, clause))
        ;   After = [Adverb], ( class(Adverb, adverb) ; is_kind(Adverb, filler) )
        ;   noun_phrase(After, _, _),
            \+ ends_in_second_phrase(After, _, _)
        )
    ;   ( class(Word, cue(_, either)) ; form_in(Word, [as, than, as_well_as]) ),
        ( After == [] ; is_only_persons(After) )
    ),
    !.

%!  is_only_persons(+Words:list) is semidet.

is_only_persons(Words) :-
    noun_phrase(Words, Phrase, Rest),
    ( names_person(Phrase) ; Phrase = [Pronoun], class(Pronoun, pronoun) ),
    (   forall(member(Word, Rest), class(Word, adverb))
    ;   Rest = [And|Others], class(And, coordinator), is_only_persons(Others)
    ),
    !.

% "The costs Landlord" and "if you cancel you" end in a second noun phrase, with no comma.
ends_in_second_phrase(Words, Before, [First|Phrase]) :-
    append(Before, [First|Phrase], Words),
    last(Before, Word),
    (   are_apart(Word, First)
    ;   class_in(Word, [finite, participle, adverb, adjective, number, aside(_)]),
        ( class_in(First, [pronoun, determiner]) ; is_role(First), \+ class(Word, adjective) ),
        Before = [_, _|_]
    ),
    is_only_persons([First|Phrase]),
    !.

%!  introduction(+Words:list, +Group:list, -Opening, -Subject) is semidet.
%
%   Words are all of a main clause that comes before its verb.

introduction(Words, Group, Opening, Subject) :-
    without_insertions(Words, Kept, Inserted),
    reverse(Kept, Back),
    Back = [Last|_],
    \+ class_in(Last, [coordinator, preposition, to]),
    Group = [Verb|_],
    (   class(Verb, modal)
    ->  Reach = near
    ;   \+ ( Inserted = [Comma], class(Comma, comma) ),     % "pallets, crates, refuse"
        Reach = anywhere
    ),
    \+ awaits_verb(Back, [], Reach),
    after_connectives(Kept, Connectives, Own),
    (   starts_subject(Own),
        \+ ends_in_party(Own)
    ->  \+ is_reduced_relative(Own, Group),
        \+ ends_in_new_subject(Own),
        Fronted-Subject = []-Own
    ;   after_fronted(Own, Verb, Fronted, Subject),
        % The tagger finds many a verb and its subject in a list: "if it hangs, mounts, suspends".
        ( class(Verb, modal) ; names_person(Subject) ; Subject = [The|_], class(The, determiner) )
    ->  true
    ),
    append([Connectives, Fronted, Inserted], Opening).

% "Subsequent to that, Tenant", but not "Landlord, Tenant and Guarantor".
ends_in_party(Words) :-
    append(_, [Comma|Party], Words),
    class(Comma, comma),
    noun_phrase(Party, Phrase, []),
    last(Phrase, Head),
    is_role(Head),
    \+ names_person(Words),
    !.

starts_subject(Words) :-
    Words = [First|_],
    (   class(First, gerund)
    ->  \+ ( member(Comma, Words), class(Comma, comma) )
    ;   starts_noun_phrase(Words)
    ).

% "The costs Landlord may incur", and "analysts said the deal may fail".
is_reduced_relative(Words, Group) :-
    \+ ( Group = [Modal|_], form_in(Modal, [shall, must]) ),
    (   ends_in_second_phrase(Words, Before, _),
        last(Before, Noun),
        class(Noun, noun)
    ;   noun_phrase(Words, _, [Said|Reported]),
        marked(Said, tag('VBD')),
        starts_noun_phrase(Reported)
    ).

%!  after_connectives(+Words:list, -Connectives:list, -Rest:list) is det.

after_connectives([Word|Words], [Word|Connectives], Rest) :-
    (   is_separator(Word)
    ;   class_in(Word, [then, aside(_)])
    ;   class(Word, adverb), \+ form(Word, only)
    ),
    !,
    after_connectives(Words, Connectives, Rest).
after_connectives(Rest, [], Rest).

% The subject follows the last comma that is not within it, or "then".
after_fronted(Words, Verb, Fronted, Subject) :-
    (   findall(Before-After, at_pause(Words, Before, After), Splits),
        reverse(Splits, Nearest),
        append(_, [Fronted-Subject|Further], Nearest),
        \+ ( Further = [_-Longer|_], is_one_list(Longer, Subject) )
    ->  \+ ( ends_in_second_phrase(Subject, Noun, _), last(Noun, Head), class(Head, noun),
             \+ form_in(Verb, [shall, must]) ),
        \+ ends_in_new_subject(Subject)
    ;   ends_in_second_phrase(Words, Fronted, Subject)
    ->  true
    ;   append(Fronted, [Party], Words),        % "on expiry of this Lease Tenant shall"
        is_role(Party),
        last(Fronted, Noun),
        class(Noun, noun),
        Subject = [Party]
    ).

at_pause(Words, Before, After) :-
    append(Start, [Pause|Later], Words),
    ( class(Pause, comma) ; class(Pause, then), \+ ( last(Start, The), class(The, determiner) ) ),
    Later = [Next|_],
    \+ class_in(Next, [coordinator, comma, then]),
    after_connectives(Later, Connectives, After),
    \+ ( member(Other, Connectives), class_in(Other, [comma, then]) ),
    starts_subject(After),
    append(Start, [Pause|Connectives], Before).

% "Tenant, its agents or its guests"
is_one_list(Longer, Subject) :-
    noun_phrase(Longer, First, [Comma|_]),
    class(Comma, comma),
    member(And, Subject),
    class(And, coordinator),
    ( names_person(First) -> names_person(Subject) ; \+ names_person(Subject) ),
    !.

% "B fails or C" is a clause and the subject of another. "Costs that are owed by B or C" is not.
ends_in_new_subject(Words) :-
    append(Before, [And|After], Words),
    class(And, coordinator),
    once(( append(Start, [Verb|_], Before), marked(Verb, embedded) )),
    \+ ( member(Which, Start), class_in(Which, [that, relative]) ),
    is_only_persons(After),
    !.

%!  without_insertions(+Words:list, -Kept:list, -Inserted:list) is det.
%
%   Inserted stands between a subject and its verb: "Provider, at its own cost, also".

without_insertions(Words, Kept, Inserted) :-
    reverse(Words, Back),
    insertions(Back, [], Rest, Inserted),
    reverse(Rest, Kept).

insertions([Word|Back], Inserted0, Rest, Inserted) :-
    (   class_in(Word, [adverb, aside(_), item, colon, then])
    ;   form_in(Word, [each, both, all]), Back = [Noun|_], class_in(Noun, [noun, pronoun])
    ),
    !,
    insertions(Back, [Word|Inserted0], Rest, Inserted).
insertions([Comma|Back], Inserted0, Rest, Inserted) :-
    class(Comma, comma),
    !,
    (   append(Backward, [Opening|Earlier], Back),
        class(Opening, comma),
        last(Backward, First),
        (   class_in(First, [preposition, cue(_, _), adverb, participle, gerund, relative, to])
        ;   form_in(First, [a, an])
        )
    ->  reverse(Backward, Phrase),
        append([[Opening], Phrase, [Comma], Inserted0], Longer),
        (   Earlier = [Noun|_], class_in(Noun, [noun, pronoun, aside(_)]),
            \+ ( append(_, [Other, Cue|_], Earlier), class(Other, comma), class(Cue, cue(_, _)) )
        ->  insertions(Earlier, Longer, Rest, Inserted)
        ;   insertions([Opening|Earlier], Longer, Rest, Inserted)
        )
    ;   insertions(Back, [Comma|Inserted0], Rest, Inserted)
    ).
insertions(Rest, Inserted, Rest, Inserted).
