:- module(semsim_duty_clauses,
          [ in_plain_order/2,           % +Words, -Plain
            main_clauses/2              % +Plain, -Clauses
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/2, append/3, last/2, member/2, reverse/2]).
:- use_module(nouns).
:- use_module(predicates, [through_verb/3]).
:- use_module(words).

/** <module> The main clauses of a sentence

Each modal or finite verb is asked, from left to right, whether it opens a main clause. In "Tenant
shall pay the costs that Landlord may incur if Tenant shall default", only the first does.

A list named Back has its words in reverse order, the nearest first.
*/

%!  main_clauses(+Words:list, -Clauses:list) is det.
%
%   A clause is clause(Joint, Opening, Subject, Predicate). Joint has the words that tie it to the
%   clause before. Opening has what stands before its subject, or between that and the verb.
%   Subject is `shared` if it is that of the clause before.

main_clauses(Words, Clauses) :-
    scan(Words, [], none, Clauses).

%!  in_plain_order(+Words:list, -Plain:list) is det.
%
%   "Nor shall Tenant sublet" becomes "nor Tenant shall not sublet", and ", which shall be paid,"
%   an aside. main_clauses/2 takes the words in this order.

in_plain_order([], []).
in_plain_order([Word|Words], Plain) :-
    (   ( class(Word, not) ; form(Word, nor) ),
        once(( append(Inserted, [Modal|Later], Words), class_in(Modal, [modal, finite, verb]) )),
        class(Modal, modal),
        ( Inserted = [] ; \+ form_in(Word, [not, nor]), Inserted = [First|_], \+ class(First, determiner) ),
        starts_noun_phrase(Later),
        append(Subject, [Verb|Rest], Later),
        (   ( is_base_verb(Verb) ; class(Verb, adverb) )
        ;   marked(Verb, verb), \+ marked(Verb, capital), last(Subject, Head), marked(Head, capital)
        )
    ->  (   form(Word, nor)
        ->  Joint = [Word]
        ;   last(Inserted, Last), \+ class(Last, comma)
        ->  classed(comma, Last, Pause),
            append(Inserted, [Pause], Joint)
        ;   Joint = Inserted
        ),
        classed(not, Word, Not),
        in_plain_order(Rest, Others),
        append([Joint, Subject, [Modal, Not, Verb], Others], Plain)
    ;   class(Word, comma),
        Words = [Which|_],
        form(Which, which),
        up_to_pause(Words, Clause, After),
        member(Modal, Clause),
        class(Modal, modal)
    ->  words_span(Clause, Span),
        aside(Clause, Span, Aside),
        Plain = [Aside|Others],
        in_plain_order(After, Others)
    ;   Plain = [Word|Others],
        in_plain_order(Words, Others)
    ).

% A comma before a participle is within a list: "withheld, conditioned or delayed".
up_to_pause([], [], []).
up_to_pause([Word|Words], Clause, After) :-
    (   class_in(Word, [comma, semicolon, colon, stop]),
        \+ ( Words = [Next|_], class(Next, participle) )
    ->  Clause = [],
        After = [Word|Words]
    ;   Clause = [Word|Later],
        up_to_pause(Words, Later, After)
    ).

scan([], Back, Open, Clauses) :-
    closed(Open, Back, Clauses, []).
scan([Word|Words], Back, Open, Clauses) :-
    (   class_in(Word, [modal, finite])
    ->  ( through_verb([Word|Words], Group, Rest) -> true ; Group-Rest = [Word]-Words ),
        (   \+ ( class(Word, finite), \+ lemma(Word, be), Words = [Next|_], class(Next, modal) ),
            (   opens(Open, Back, Group, Earlier, Opened)
            ;   resumes(Open, Back, Group, Earlier, Opened)
            )
        ->  closed(Open, Earlier, Clauses, Later),
            maplist(with_mark(main), Group, Main),
            reverse(Main, Seen),
            scan(Rest, Seen, Opened, Later)
        ;   with_mark(embedded, Word, Embedded),
            scan(Words, [Embedded|Back], Open, Clauses)
        )
    ;   scan(Words, [Word|Back], Open, Clauses)
    ).

closed(none, _, Clauses, Clauses).
closed(open(Joint, Opening, Subject), Back, [clause(Joint, Opening, Subject, Predicate)|Later],
       Later) :-
    reverse(Back, Predicate).

%   opens(+Open, +Back, +Group, -Earlier, -Opened) is semidet.
%
%   The verb group starts a main clause. Earlier is what is left of Back for the clause before.

opens(none, Back, Group, [], open([], Opening, Subject)) :-
    reverse(Back, Words),
    (   last_part(Words, Before, Mark, Part),
        \+ ( Before = [First|_], class(First, cue(_, _)), Part = [Or|_], class(Or, coordinator) ),
        introduction(Part, Group, Own, Subject)
    ->  (   Before = [Cue|_], class_in(Cue, [cue(_, _), preposition])
        ->  append(Before, [Mark|Own], Opening)
        ;   Opening = Own
        )
    ;   introduction(Words, Group, Opening, Subject)
    ).
opens(open(_, _, _), Back, Group, Earlier, open(Joint, Opening, Subject)) :-
    (   once(( split(Back, Earlier, Joint, Part), is_firm(Joint, Earlier, Part, Group) )),
        \+ ( last(Part, Last), class(Last, coordinator) ),
        introduction(Part, Group, Opening, Subject)
    ->  true
    ;   once(( split(Back, Earlier, Joint, Part),
               member(Mark, Joint),
               class_in(Mark, [coordinator, semicolon, item])
             )),
        Group = [Verb|_],
        (   has_no_subject(Part)
        ->  \+ goes_on_embedded(Verb, Joint, Earlier),
            \+ ( \+ form_in(Verb, [shall, will, must, may]), awaits_verb(Earlier, [], anywhere) ),
            \+ marked(Verb, tag('VBP')),
            Opening-Subject = Part-shared
        ;   with_own_subject(Earlier, Joint, Part, Group, Opening, Subject)
        )
    ->  true
    ;   % "A shall pay, B shall deliver, and C shall ..."
        Group = [Verb|_],
        form_in(Verb, [shall, will, must, may, need]),
        once(( append(Backward, [Comma|Earlier], Back), class(Comma, comma) )),
        reverse(Backward, Part),
        \+ ( member(Word, Part), ( marked(Word, main) ; marked(Word, embedded) ) ),
        Joint = [Comma],
        (   Part == []
        ->  \+ ( member(Word, Earlier), marked(Word, embedded) ),
            Opening-Subject = []-shared
        ;   \+ form(Verb, may),
            with_own_subject(Earlier, Joint, Part, Group, Opening, Subject)
        )
    ).

% However the sentence went so far, ", Tenant shall" starts a clause, unless it is a condition's.
resumes(Open, Back, [Modal|_], Earlier, open(Joint, Opening, Subject)) :-
    form_in(Modal, [shall, will, must, may]),
    once(( append(Backward, [Comma|Before], Back), class_in(Comma, [comma, semicolon, colon]) )),
    reverse(Backward, Part),
    ( Open \== none, Part = [While|Later], form_in(While, [while, whereas]) -> true ; Later = Part ),
    after_connectives(Later, Connectives, Own),
    \+ ( member(Or, Connectives), form(Or, or) ),
    without_insertions(Own, Subject, Inserted),
    is_only_persons(Subject),
    noun_phrase(Subject, Phrase, _),
    is_term(Phrase),
    \+ awaits_verb([Comma|Before], Later, near),
    (   Open == none
    ->  reverse([Comma|Before], Fronted),
        append([Fronted, Connectives, Inserted], Opening),
        Earlier-Joint = []-[]
    ;   Earlier-Joint-Opening = Before-[Comma|Connectives]-Inserted
    ).

% What follows the last colon or semicolon.
last_part(Words, Before, Mark, Part) :-
    append(Before, [Mark|Part], Words),
    class_in(Mark, [colon, semicolon]),
    \+ ( member(Other, Part), class_in(Other, [colon, semicolon]) ),
    !.

%   split(+Back, -Earlier, -Joint, -Part) is nondet.
%
%   The words are those of Earlier, a run of joining words, and Part. The shortest Part is first.

split(Back, Earlier, Joint, Part) :-
    split(Back, [], Earlier, Joint, Part).

split([Word|Back], After, Earlier, Joint, Part) :-
    \+ marked(Word, main),
    (   joins(Word)
    ->  joining_run(Back, [Word], Run, Rest),
        (   Earlier-Joint-Part = Rest-Run-After
        ;   append(Run, After, Longer),
            split(Rest, Longer, Earlier, Joint, Part)
        )
    ;   split(Back, [Word|After], Earlier, Joint, Part)
    ).

joining_run([Word|Back], Run0, Run, Rest) :-
    ( joins(Word) ; class(Word, comma) ),
    \+ marked(Word, main),
    !,
    joining_run(Back, [Word|Run0], Run, Rest).
joining_run(Rest, Run, Run, Rest).

joins(Word) :-
    (   class_in(Word, [stop, semicolon, colon, coordinator, item, that, cue(_, proviso)])
    ->  true
    ;   class(Word, then),
        \+ form(Word, then)
    ).

% After such a joint, all that comes before the verb belongs to the new clause.
is_firm(Joint, Earlier, Part, [Verb|_]) :-
    Part = [First|_],
    \+ is_base_verb(First),
    member(Word, Joint),
    class(Word, Class),
    (   Class == that
    ->  ( class(Verb, modal) ; Joint = [_] ),
        declares(Joint, Earlier)
    ;   Class = cue(_, proviso)
    ->  form_in(Verb, [shall, will, must, may])
    ;   Class == coordinator
    ->  (   class(First, cue(_, _))
        ;   Joint = [Comma|_], class(Comma, comma), class(Verb, modal),
            \+ ( member(Inner, Part), class(Inner, coordinator), names_person(Part) ),
            \+ awaits_verb(Earlier, [Comma|Part], anywhere),
            \+ goes_on_embedded(Verb, Joint, Earlier)
        )
    ;   memberchk(Class, [stop, semicolon, colon, then]),
        \+ ( member(Or, Joint), form(Or, or), goes_on_embedded(Verb, [], Earlier) )
    ),
    !.

% "Tenant agrees that", and the "and that" which follows one.
declares(Joint, Earlier) :-
    \+ ( member(Not, Earlier), marked(Not, main), class(Not, not) ),
    (   Joint = [First|_],
        class_in(First, [coordinator, comma, semicolon]),
        member(Word, Joint),
        \+ class_in(Word, [comma, that])
    ->  \+ ( member(That, Earlier), class(That, that) )
    ;   append(Between, [Verb|_], Earlier),
        is_kind(Verb, declaration),
        \+ class(Verb, noun)
    ->  length(Between, Count),
        Count =< 4,
        \+ ( member(Not, Earlier), class(Not, not) )
    ).

has_no_subject(Part) :-
    without_insertions(Part, Rest, _),
    (   Rest == []
    ->  true
    ;   Rest = [First|_],
        class_in(First, [cue(_, _), preposition]),
        last(Rest, Last),
        \+ is_person(Last),
        \+ class(Last, pronoun),
        \+ ( member(Comma, Rest), class(Comma, comma) ),
        \+ ( Rest = [_|Clause], class(First, cue(_, clause)), noun_phrase(Clause, _, _) )
    ).

% In "if Tenant fails to pay or cannot pay", the second verb goes with the first.
goes_on_embedded(Verb, Joint, Earlier) :-
    once(( member(Last, Earlier), ( marked(Last, embedded) ; class(Last, semicolon) ) )),
    marked(Last, embedded),
    (   \+ form_in(Verb, [shall, will, must, may])
    ->  true
    ;   form(Verb, Modal),
        form(Last, Modal),
        (   \+ ( member(Mark, Joint), class_in(Mark, [comma, semicolon]) )
        ;   member(Or, Joint), form(Or, or)
        )
    ->  true
    ).

with_own_subject(Earlier, Joint, Part, Group, Opening, Subject) :-
    Group = [Verb|_],
    (   class(Verb, modal)
    ->  \+ goes_on_embedded(Verb, Joint, Earlier)
    ;   ( names_person(Part) -> true ; Part = [First|_], class(First, determiner) ),
        \+ ( member(Cue, Earlier), class_in(Cue, [cue(_, clause), cue(_, proviso)]) ),
        (   Joint = [Comma|_], class(Comma, comma)
        ->  true
        ;   \+ goes_on_embedded(Verb, Joint, Earlier)
        )
    ),
    \+ awaits_verb(Earlier, Part, near),
    \+ ( form(Verb, may), last(Group, Main), marked(Main, relative) ),
    introduction(Part, Group, Opening, Subject).

%   awaits_verb(+Back, +After, +Reach) is semidet.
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

%   introduction(+Words, +Group, -Opening, -Subject) is semidet.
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

is_reduced_relative(Words, Group) :-
    ends_in_second_phrase(Words, Before, _),
    last(Before, Noun),
    class(Noun, noun),
    \+ ( Group = [Modal|_], form_in(Modal, [shall, must]) ).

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

% What stands between a subject and its verb: "Provider, at its own cost, also".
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
            \+ ( append(_, [Other, Cue|_], Earlier), class(Other, comma), \+ class(Cue, noun),
                 class(Cue, cue(_, _)) )
        ->  insertions(Earlier, Longer, Rest, Inserted)
        ;   insertions([Opening|Earlier], Longer, Rest, Inserted)
        )
    ;   insertions(Back, [Comma|Inserted0], Rest, Inserted)
    ).
insertions(Rest, Inserted, Rest, Inserted).
