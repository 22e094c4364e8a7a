:- module(semsim_duty_clauses,
          [ in_plain_order/2,           % +Words, -Plain
            main_clauses/2              % +Plain, -Clauses
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/2, append/3, last/2, member/2, reverse/2]).
:- use_module(nouns).
:- use_module(predicates, [through_verb/3]).
:- use_module(subjects).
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
        (   Inserted = []
        ;   Inserted = [First|_], \+ class(First, determiner), \+ form_in(Word, [not, nor])
        ),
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
        relative_clause(Words, Relative),
        up_to_pause(Relative, Clause, After),
        member(Modal, Clause),
        class(Modal, modal)
    ->  words_span(Clause, Span),
        aside(Clause, Span, Aside),
        Plain = [Aside|Others],
        in_plain_order(After, Others)
    ;   Plain = [Word|Others],
        in_plain_order(Words, Others)
    ).

% ", which", ", all of which" and ", who shall"
relative_clause([First, Second|Words], Relative) :-
    (   ( form(First, which) ; form(First, who), form_in(Second, [shall, will, must]) )
    ->  Relative = [First, Second|Words]
    ;   form_in(First, [all, each, both, any]),
        form(Second, of),
        Words = [Which|_],
        form(Which, which),
        Relative = Words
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
            \+ ( \+ is_duty_modal(Verb), awaits_verb(Earlier, [], anywhere) ),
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
    is_duty_modal(Modal),
    once(( append(Backward, [Comma|Before], Back), class_in(Comma, [comma, semicolon, colon]) )),
    reverse(Backward, Part),
    (   Open \== none, Part = [While|Later], form_in(While, [while, whereas])
    ->  true
    ;   Later = Part
    ),
    after_connectives(Later, Connectives, Own),
    \+ ( member(Or, Connectives), form(Or, or) ),
    without_insertions(Own, Subject, Inserted),
    (   Later \== Part
    ->  noun_phrase(Subject, _, _)
    ;   is_only_persons(Subject),
        noun_phrase(Subject, Phrase, _),
        is_term(Phrase)
    ),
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
    ->  is_duty_modal(Verb)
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
    (   \+ is_duty_modal(Verb)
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
