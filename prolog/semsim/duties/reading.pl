:- module(semsim_duty_reading,
          [ sentence_duties/3,          % +Words, +Heading, -Duties
            sentence_terms/3            % +Words, -Core, -Terms
          ]).
:- use_module(library(apply), [exclude/3, include/3]).
:- use_module(library(lists), [append/2, append/3, last/2, member/2, reverse/2]).
:- use_module('../lexicon/obligations', [force_adjective/4, force_noun/2]).
:- use_module(actions, [actions/4]).
:- use_module(bearing, [borne/3]).
:- use_module(clauses, [in_plain_order/2, main_clauses/2]).
:- use_module(nouns).
:- use_module(terms, [action_terms/4, opening_terms/3]).
:- use_module(words).

/** <module> The duties of one sentence

A duty is duty(Bearers, Force, Firmness, Action, Terms):

  - Bearers are as in bearers/2, and [] if the sentence does not say.
  - Force is `must`, `must_not`, `may` or `need_not`.
  - Firmness is `firm` if it shows that the text lays down duties, and `alone` if it does not but is
    one anyway. It is `if_party` if it may only foretell: "the mayor will resign".
  - Action is action(Written, Deed). Written has the sentence's own words, and Deed says the same in
    the active voice.
  - Terms are as in terms.pl. `choice-[]` says that another action would do as well.
*/

%!  sentence_duties(+Words:list, +Heading:list, -Duties:list) is det.
%
%   Heading has the words that the sentence stands under, such as "Tenant's obligations".

sentence_duties(Words, _, []) :-
    last(Words, Last),
    form(Last, ?),
    !.
sentence_duties(Words, Heading, Duties) :-
    in_plain_order(Words, Plain),
    (   instruction(Words, Heading, Found)
    ->  Own = Found
    ;   main_clauses(Plain, Clauses),
        phrase(clause_duties(Clauses, none), Own)
    ),
    findall(Duty, ( append(Before, [Word|_], Plain), aside_duty(Before, Word, Duty) ), Asides),
    append(Own, Asides, Duties).

% "Landlord's consent, which shall not be withheld" binds the last party named.
aside_duty(Before, Aside, duty(Bearers, Force, Firmness, Action, Terms)) :-
    class(Aside, aside([First|Words])),
    once(( member(Modal, Words), is_duty_modal(Modal) )),
    (   form(First, who)
    ->  once(( append(_, Named, Before), noun_phrase(Named, Antecedent, []) )),
        append(Antecedent, Words, Clause)
    ;   \+ form(First, which)
    ->  Clause = [First|Words]
    ;   head_word(Words, Head), is_role(Head)   % "which the Client may share"
    ->  Clause = Words
    ;   ( Words = [Next|_], class(Next, noun) -> Class = determiner ; Class = pronoun ),
        classed(Class, First, Opening),
        Clause = [Opening|Words]
    ),
    sentence_duties(Clause, [], Duties),
    member(duty(Own, Force, Firmness, Action, Terms), Duties),
    (   Own == [],
        member(Verb, Words),
        lemma(Verb, withhold),
        reverse(Before, Back),
        member(Party, Back),
        is_role(Party)
    ->  bearers([Party], Bearers)
    ;   Bearers = Own
    ).

%!  sentence_terms(+Words:list, -Core:list, -Terms:list) is det.
%
%   The terms of a sentence that need not be a duty.

sentence_terms(Words, Core, Terms) :-
    in_plain_order(Words, Plain),
    (   main_clauses(Plain, [clause(_, Opening, Subject, Predicate)|Others])
    ->  opening_terms(Opening, must, First),
        findall(Word, ( member(Clause, Others), clause_word(Clause, Word) ), Later),
        append([Subject, Predicate, Later], Rest)
    ;   First-Rest = []-Words
    ),
    action_terms(Rest, must, Core, Second),
    append(First, Second, Terms).

clause_word(clause(Joint, Opening, Subject, Predicate), Word) :-
    member(Words, [Joint, Opening, Subject, Predicate]),
    is_list(Words),
    member(Word, Words).

% Before is before(Clause, Subject, Terms), of the clause before.
clause_duties([], _) -->
    [].
clause_duties([Clause|Clauses], Before) -->
    { Clause = clause(Joint, Opening, Given, Predicate),
      subject(Given, Opening, Before, Subject),
      findall(Term, inherited(Joint, Opening, Given, Before, Term), Inherited),
      findall(Term, proviso(Clauses, Term), Provisos)
    },
    (   {   borne(Subject, Predicate, borne(Named, Force, Firmness, Inserted, Action))
        ;   warranty(Subject, Predicate, Clauses, Named, Action),
            Force-Firmness-Inserted = must-firm-[]
        }
    ->  { ( Named == [], agreed_by(Joint, Before, Bearers) -> true ; Bearers = Named ),
          opening_terms(Opening, Force, Fronted),
          opening_terms(Inserted, Force, Within),
          findall(Term, restriction(Subject, Named, Term), Restrictions),
          append([Inherited, Fronted, Restrictions, Within], Shared),
          actions(Action, Inserted, Force, Actions),
          findall(duty(Bearers, Own, Firmness, Each, Terms),
                  ( member(Own-Each-OwnTerms, Actions),
                    append([Shared, OwnTerms, Provisos], Terms)
                  ),
                  Duties)
        },
        list(Duties)
    ;   { opening_terms(Opening, must, Fronted) }
    ),
    { append(Inherited, Fronted, Lasting) },
    clause_duties(Clauses, before(Clause, Subject, Lasting)).

% "Tenant agrees that no pets shall be kept"
agreed_by(Joint, before(clause(_, _, _, Predicate), Subject, _), Bearers) :-
    has_that(Joint),
    member(Verb, Predicate),
    is_kind(Verb, promise),
    bearers(Subject, Bearers),
    Bearers = [_|_].

% Who warrants a thing answers for it. If that thing is a duty, it is listed as one already.
warranty(Subject, [Verb|Words], Clauses, Bearers, active([Bare|Warranted])) :-
    lemma(Verb, Lemma),
    memberchk(Lemma, [warrant, represent, guarantee, indemnify]),
    class(Verb, finite),
    \+ is_denied_phrase(Subject),
    bearers(Subject, Bearers),
    Bearers = [_|_],
    respelt(Lemma, Verb, Bare),
    (   Clauses = [Clause|_],
        Clause = clause(Joint, _, Inner, Predicate),
        has_that(Joint)
    ->  \+ ( is_list(Inner), Predicate = [Modal|_], class(Modal, modal),
             ( Inner = [It], class(It, pronoun) ; borne(Inner, Predicate, _) ) ),
        findall(Word, ( member(Word, Words) ; clause_word(Clause, Word) ), Warranted)
    ;   Words = [_, _|_],
        ( Lemma == represent -> member(That, Words), class(That, that) ; true )
    ->  Warranted = Words
    ).

list(List, All, Rest) :-
    append(List, Rest, All).

subject(shared, _, before(_, Subject, _), Subject) :-
    !.
subject([Pronoun], Opening, Before, Subject) :-
    form_in(Pronoun, [it, they, he, she]),
    (   append(_, [Cue|Words], Opening),
        class(Cue, cue(_, Takes)),
        Takes \== phrase,
        noun_phrase(Words, Antecedent, _),
        \+ ( Antecedent = [Other], class(Other, pronoun) )
    ->  true
    ;   Before = before(_, Antecedent, _)
    ),
    ( names_person(Antecedent) ; form(Pronoun, they) ),
    !,
    exclude(is_negative, Antecedent, Subject).
subject(Subject, _, _, Subject).

is_negative(Word) :-
    is_denied_phrase([Word]).

% "Users who share a password must", and "no one other than the owner may"
restriction(Subject, [_|_], Role-Words) :-
    names_person(Subject),
    noun_phrase(Subject, _, Words),
    Words = [First, _|_],
    (   ( class(First, cue(exception, _)) ; form_in(First, [other, but]) )
    ->  Role = exception
    ;   (   class_in(First, [relative, that, participle, gerund])
        ;   form_in(First, [with, in, on, under])
        )
    ->  Role = condition
    ).

% An opening condition holds of the clauses after its own, until one has another.
inherited(Joint, Opening, Subject, before(_, _, Terms), Term) :-
    (   Subject == shared
    ->  true
    ;   \+ ( member(Word, Joint), class_in(Word, [semicolon, stop]) )
    ),
    \+ ( member(Cue, Opening), class(Cue, cue(condition, clause)), \+ has_that(Joint) ),
    member(Term, Terms).
inherited(Joint, _, _, before(Clause, _, _), condition-Words) :-
    member(Then, Joint),
    class(Then, then),
    findall(Word, clause_word(Clause, Word), Earlier),
    append(Earlier, Joint, All),
    trimmed(All, Words).

has_that(Joint) :-
    member(That, Joint),
    class(That, that),
    !.

% "..., provided that Tenant shall pay" is a duty, and a condition of the clause before it too.
proviso([Clause|_], Role-Words) :-
    Clause = clause(Joint, _, _, _),
    member(Cue, Joint),
    class(Cue, cue(Role, proviso)),
    findall(Word, clause_word(Clause, Word), All),
    trimmed(All, Words).

% "Do not smoke", or "Pay the rent" under "Tenant's obligations".
instruction(Words, Heading, Duties) :-
    (   append(Label, [Colon|Own], Words),
        class(Colon, colon),
        \+ ( member(Modal, Label), class(Modal, modal) )
    ;   Label-Own = Heading-Words
    ),
    command(Own, Opening, Said, Action),
    \+ ( member(Modal, Action), form_in(Modal, [shall, will, must]) ),
    (   Said == none,
        titled(Label, Force)
    ->  ( append(_, Named, Label), owner(Named, Bearers) -> true ; Bearers = [] )
    ;   Bearers = [role(you)],
        (   Said == none
        ->  Force = must,
            Action = [Verb|_],
            class(Verb, verb),
            action_terms(Action, must, _, Found),
            memberchk(deadline-_, Found)
        ;   Force = Said
        )
    ),
    !,
    opening_terms(Opening, Force, Shared),
    actions(active(Action), [], Force, Actions),
    findall(duty(Bearers, Each, firm, What, Terms),
            ( member(Each-What-OwnTerms, Actions), append(Shared, OwnTerms, Terms) ),
            Duties).

command(Words, Opening, Force, Action) :-
    (   Opening-Own = []-Words
    ;   Words = [Cue|_],
        class(Cue, cue(_, _)),
        once(( append(Opening, [Comma|Own], Words), class(Comma, comma) ))
    ),
    (   Own = [Please|Later], form(Please, please) -> true ; Later = Own ),
    (   Later = [Do, Not|Action], form(Do, do), class(Not, not)
    ->  Force = must_not
    ;   Later = [Adverb|Action],
        form(Adverb, Form),
        memberchk(Form-Force, [never-must_not, always-must])
    ->  true
    ;   Force = none,
        ( Later = [To|Action], class(To, to) -> true ; Action = Later )
    ),
    Action = [Verb, Next|_],
    \+ form_in(Verb, [hesitate, worry, forget]),
    (   Force \== none
    ->  marked(Verb, verb)
    ;   class_in(Verb, [verb, gerund])
    ->  \+ ( member(Finite, Action), lemma(Finite, be), class(Finite, finite),
             \+ ( member(That, Action), class_in(That, [that, relative, cue(_, _)]) ) )
    ;   marked(Verb, verb),
        class(Next, determiner)
    ).

titled(Title, Force) :-
    member(Word, Title),
    lemma(Word, Lemma),
    (   force_noun(Lemma, Sense),
        \+ memberchk(Lemma, [liability, license, licence, option, authority, power])
    ->  Own = 0
    ;   memberchk(Lemma, [restriction, prohibition])
    ->  Sense-Own = permitted-1
    ;   class_in(Word, [participle, adjective]),
        force_adjective(Lemma, _, Sense, Own)
    ),
    !,
    % "Rights and obligations" has both under it.
    \+ ( member(And, Title), class(And, coordinator) ),
    include(is_not, Title, Denials),
    length(Denials, Count),
    Denied is (Own + Count) mod 2,
    memberchk(Sense-Denied-Force,
              [obliged-0-must, obliged-1-need_not, permitted-0-may, permitted-1-must_not]).

is_not(Word) :-
    class(Word, not).

owner([Word|_], [role(Name)]) :-
    form(Word, Form),
    memberchk(Form-Name, [your-you, our-we]),
    !.
owner([Word|_], Bearers) :-
    is_person(Word),
    bearers([Word], Bearers).
