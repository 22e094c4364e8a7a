:- module(semsim_duty_bearing,
          [ borne/3                     % +Subject, +Predicate, -Borne
          ]).
:- use_module(library(apply), [exclude/3]).
:- use_module(library(lists), [append/3, last/2, member/2]).
:- use_module('../lexicon/headings', [document_noun/1]).
:- use_module('../lexicon/obligations', [force_adjective/4]).
:- use_module('../lexicon/parties', [is_regulated/1]).
:- use_module(nouns).
:- use_module(predicates, [force/4, passive_verb/3, predicate/2]).
:- use_module(standards, [is_standard/3]).
:- use_module(words).

/** <module> Whether a clause is a duty, and whose

"The rent shall be paid by the Tenant" is the Tenant's. "Notices must be in writing" is a duty of no
named party. "This lease shall be governed by Irish law" and "the site may be down" are none.
*/

%!  borne(+Subject:list, +Words:list, -Borne) is semidet.
%
%   Words are the clause's predicate. Borne is borne(Bearers, Force, Firmness, Inserted, Action).
%   Action is active(Words), passive(Subject, Verbs, Rest, Agent), or whole(Subject, Words) where
%   the subject is part of what is demanded.

borne(Subject, Words, borne(Bearers, Force, Firmness, Inserted, Action)) :-
    predicate(Words, predicate(Modal, Own, Phrase, Inserted, Said)),
    ( is_denied_phrase(Subject) -> Denials is Own + 1 ; Denials = Own ),
    (   stated_charge(Modal, Subject, Words, Bearers, Force, Deed)
    ->  Firmness-Action = firm-active(Deed)
    ;   Phrase = granted(Sense, Inner, Whom),
        ( Modal == none ; \+ names_person(Subject) )
    ->  bearers(Whom, Bearers),
        force(Sense, Denials, Inner, Force),
        % "Nothing here permits X" leaves X as it was.
        \+ ( Force == must_not, Denials > 0, is_denied_phrase(Subject) ),
        Firmness-Action = firm-active(Said)
    ;   Phrase = granted(_, _, _)
    ->  once(( append(_, [Verb|Rest], Words), marked(Verb, main), is_base_verb(Verb) )),
        by_modal(Modal, Subject, Denials, [Verb|Rest], Bearers, Force, Firmness, Action)
    ;   Phrase = force(Sense, Inner)
    ->  ( memberchk(Modal, [none, shall, will, must]) -> true ; Modal == can, Denials > 0 ),
        (   is_bare_infinitive(Words)
        ->  force(Sense, 0, Denials + Inner, Force),    % "no drone is to be flown"
            ( passive_verb(Said, _, _) -> Firmness = alone ; Firmness = if_party )
        ;   force(Sense, Denials, Inner, Force),
            Firmness = firm
        ),
        bearing(shall, Subject, Said, Words, Bearers, Action)
    ;   said_of_thing(Modal, Subject, Said, Bearers, Sense, More, Action)
    ->  Outer is Denials + More,
        force(Sense, Outer, 0, Force),
        Firmness = firm
    ;   by_modal(Modal, Subject, Denials, Said, Bearers, Force, Firmness, Action)
    ).

% "Responsibility for repairs rests with Tenant"
stated_charge(Modal, [Noun, For|Matter], Words, Bearers, must, [Be, For|Matter]) :-
    form_in(Noun, [responsibility, liability]),
    form(For, for),
    ( Modal == none -> Own = Words ; memberchk(Modal, [shall, will]), Words = [_|Own] ),
    Own = [Verb|Later],
    lemma(Verb, Lemma),
    memberchk(Lemma, [rest, lie, remain]),
    once(( append(_, [With|Whom], Later), \+ class(With, adverb) )),
    form(With, with),
    bearers(Whom, Bearers),
    Bearers = [_|_],
    respelt('be responsible', Noun, Be).
% "Landlord's sole obligation shall be to repair"
stated_charge(Modal, Subject, Words, Bearers, Force, [Verb|Deed]) :-
    ( Modal == none -> Own = Words ; memberchk(Modal, [shall, will]), Words = [_|Own] ),
    is_bare_infinitive(Own),
    Own = [_, _, Verb|Deed],
    is_base_verb(Verb),
    member(Force-Nouns, [must-[responsibility, obligation, duty], may-[right, remedy, recourse]]),
    charge_of(Subject, Nouns, Whose, _),
    !,
    bearers(Whose, Bearers).

by_modal(Modal, Subject, Denials, [Verb, No|Words], Bearers, Force, Firmness, Action) :-
    form(No, no),                               % "shall make no changes"
    \+ marked(No, value(_)),
    \+ ( Words = [_, Than|_], form(Than, than) ),
    !,
    respelt(any, No, Any),
    More is Denials + 1,
    by_modal(Modal, Subject, More, [Verb, Any|Words], Bearers, Force, Firmness, Action).
by_modal(Modal, Subject, Denials, Said, Bearers, Force, Firmness, Action) :-
    (   memberchk(Modal, [shall, will, must])
    ->  force(obliged, 0, Denials, Force)
    ;   memberchk(Modal, [may, can])
    ->  \+ ( Modal == can, Denials > 0, Subject = [We], lemma(We, we) ),    % an apology
        force(permitted, Denials, 0, Force)
    ;   Modal == need,
        force(obliged, Denials, 0, Force)
    ),
    (   passive_verb(Said, Verbs, Rest)
    ->  ( Modal == may, Denials > 0 -> Own = may_not ; Own = Modal ),
        passive(Own, Subject, Verbs, Rest, Bearers, Action)
    ;   main_verb(Said, Verb),
        active(Modal, Subject, Verb, Said, Bearers, Action)
    ),
    (   Modal == may, Denials > 0, passive_verb(Said, _, _)
    ->  Firmness = alone
    ;   ( memberchk(Modal, [will, can]) ; Modal == may, \+ is_regulated_action(Said) )
    ->  Firmness = if_party
    ;   Firmness = firm
    ).

is_regulated_action(Said) :-
    member(Verb, Said),
    \+ class(Verb, adverb),
    \+ lemma(Verb, be),
    !,
    lemma(Verb, Lemma),
    is_regulated(Lemma).

% Under "is required to" and the like, whoever is named has the duty.
bearing(Modal, Subject, Said, Words, Bearers, Action) :-
    (   passive_verb(Said, Verbs, Rest)
    ->  passive(Modal, Subject, Verbs, Rest, Bearers, Action)
    ;   doers(Subject, Said, Bearers)
    ->  Action = active(Said)
    ;   Subject = [It], form_in(It, [it, they])
    ->  Bearers-Action = []-active(Said)
    ;   once(noun_phrase(Subject, Phrase, _)),
        (   Words = [First|_], is_kind(First, promise)
        ;   member(Name, Phrase), marked(Name, name), last(Phrase, Last), marked(Last, capital)
        ;   is_term(Phrase), \+ is_bare_infinitive(Words), last(Phrase, Head),
            \+ ( lemma(Head, Lemma), document_noun(Lemma) )
        )
    ->  named(Phrase, Bearers),
        Action = active(Said)
    ;   \+ is_bare_infinitive(Words),           % "the aim is to win"
        Bearers-Action = []-whole(Subject, Said)
    ).

is_bare_infinitive([Be, To|_]) :-
    lemma(Be, be),
    class(To, to).

is_of_kinds(Word, Kinds) :-
    member(Kind, Kinds),
    is_kind(Word, Kind),
    !.

main_verb(Words, Verb) :-
    member(Verb, Words),
    \+ class(Verb, adverb),
    !.

% "Apple" and "the Service Desk" are parties if they do what persons do.
doers(Subject, Said, Bearers) :-
    (   bearers(Subject, Bearers),
        Bearers = [_|_]
    ->  true
    ;   Subject = [Word], form_in(Word, [each, both, neither, either])
    ->  main_verb(Said, Verb),
        marked(Verb, personal),
        \+ is_of_kinds(Verb, [state, operation, effect]),
        Bearers = [each]
    ;   noun_phrase(Subject, Phrase, []),
        last(Phrase, Head),
        marked(Head, capital),
        ( is_term(Phrase) ; \+ marked(Head, event), \+ marked(Head, tag('NNS')) ),
        \+ ( lemma(Head, Lemma), document_noun(Lemma) ),
        \+ is_of_kinds(Head, [period, machine]),
        main_verb(Said, Verb),
        marked(Verb, personal),
        \+ is_of_kinds(Verb, [state, operation, effect, conforming, construction])
    ->  named(Phrase, Bearers)
    ).

named(Phrase, [Bearer]) :-
    exclude(is_determiner, Phrase, Own),
    words_text(Own, Name),
    ( is_term(Phrase) -> Bearer = role(Name) ; Bearer = name(Name) ).

is_determiner(Word) :-
    class(Word, determiner).

active(Modal, Subject, Verb, Said, Bearers, Action) :-
    (   doers(Subject, Said, Bearers)
    ->  (   is_kind(Verb, state)
        ->  (   is_demanded_state(Modal, Verb, Said)
            ;   lemma(Verb, be), is_standard(Modal, Subject, Said)
            )
        ;   true
        ),
        Action = active(Said)
    ;   Subject = [They], form(They, they)
    ->  \+ is_kind(Verb, state),
        Bearers-Action = []-active(Said)
    ;   memberchk(Modal, [shall, must]),
        noun_phrase(Subject, Phrase, _),
        last(Phrase, Head),
        is_kind(Head, machine),
        \+ lemma(Verb, be)
    ->  named(Phrase, Bearers),
        Action = active(Said)
    ;   is_standard(Modal, Subject, Said)
    ->  Bearers-Action = []-whole(Subject, Said)
    ).

% "You must be 18" and "Tenant shall have the flue swept" can be seen to.
is_demanded_state(must, Verb, Said) :-
    \+ ( lemma(Verb, have), Said = [_, Participle|_], class(Participle, participle) ).
is_demanded_state(_, Have, [Have|Words]) :-
    lemma(Have, have),
    noun_phrase(Words, Phrase, [Participle|_]),
    class(Participle, participle),
    last(Phrase, Head),
    \+ ( lemma(Head, Lemma), memberchk(Lemma, [right, meaning, remedy, benefit]) ).
is_demanded_state(Modal, Verb, _) :-
    memberchk(Modal, [may, will]),
    lemma(Verb, include).
is_demanded_state(shall, Verb, _) :-
    lemma(Verb, Lemma),
    memberchk(Lemma, [include, incur, suffer, see, get]).

passive(Modal, Subject, Verbs, After, Bearers, Action) :-
    main_verb(Verbs, Verb),
    \+ is_kind(Verb, construction),
    \+ (   memberchk(Modal, [may, may_not]),    % "may be required" is no permission
           lemma(Verb, Lemma),
           Lemma \== bind,
           force_adjective(Lemma, _, _, _)
       ),
    (   lemma(Verb, bind),
        member(By, After),
        form(By, by)
    ->  bearers(Subject, Bearers),
        Bearers = [_|_],
        respelt('be bound', Verb, Be),
        Action = whole([], [Be|After])
    ;   agent(After, Agent, Rest),
        \+ ( is_kind(Verb, assent), \+ memberchk(Modal, [may, may_not]) )
    ->  Agent = [_|Whom],
        ( bearers(Whom, Bearers), Bearers = [_|_] -> true ; named(Whom, Bearers) ),
        Action = passive(Subject, Verbs, Rest, Agent)
    ;   (   memberchk(Modal, [may, may_not, can])
        ->  \+ names_person(Subject),
            lemma(Verb, Lemma),
            (   is_regulated(Lemma)
            ;   is_denied_phrase(Subject)
            ;   ( Modal == may_not -> true ; marked(Verb, personal) ),
                \+ is_of_kinds(Verb, [mishap, effect, state])
            )
        ;   Modal == must
        ->  true
        ;   \+ is_kind(Verb, effect)
        )
    ->  (   ( Modal == may -> Nouns = [discretion, option, election] ; Nouns = [expense, cost] ),
            append(_, [At|Words], After),
            form_in(At, [at, in]),
            charge_of(Words, Nouns, Whose, _)
        ->  bearers(Whose, Bearers)
        ;   Bearers = []
        ),
        Action = passive(Subject, Verbs, After, [])
    ).

% The "by" of "paid to the account named by Landlord" is not the main verb's.
agent(Words, [By|Whom], Rest) :-
    append(Before, [By|Later], Words),
    form(By, by),
    \+ ( member(Word, Before), class_in(Word, [participle, finite, modal, cue(_, clause), verb]),
         \+ form(Word, written) ),
    persons(Later, Whom, After),
    !,
    append(Before, After, Rest).

persons(Words, Whom, Rest) :-
    noun_phrase(Words, First, After),
    last(First, Head),
    (   is_person(Head)
    ->  true
    ;   is_term(First),
        \+ ( lemma(Head, Lemma), document_noun(Lemma) ),
        \+ is_of_kinds(Head, [period, machine]),
        \+ marked(Head, event)
    ),
    (   After = [And|Later],
        class(And, coordinator),
        persons(Later, Others, Rest)
    ->  append(First, [And|Others], Whom)
    ;   After = [Of, Title|Later], form(Of, of), marked(Title, capital), \+ is_person(Head)
    ->  append(First, [Of, Title], Whom),       % "the Head of Department"
        Rest = Later
    ;   Whom-Rest = First-After
    ).

%   said_of_thing(+Modal, +Subject, +Said, -Bearers, -Sense, -Denials, -Action) is semidet.
%
%   "Smoking is prohibited", "rent is due", "repairs are the Tenant's responsibility".

said_of_thing(Modal, Subject, [Be|Words], Bearers, Sense, Denials, Action) :-
    memberchk(Modal, [none, shall, will]),
    lemma(Be, be),
    append(Before, [First|Later], Words),
    \+ class_in(First, [adverb, not]),
    !,
    ( member(Not, Before), class(Not, not) -> Outer = 1 ; Outer = 0 ),
    (   class_in(First, [participle, adjective]),
        lemma(First, Lemma),
        memberchk(Lemma, [ prohibit, forbid, ban, permit, allow, require, mandatory, compulsory,
                           obligatory
                         ]),
        once(force_adjective(Lemma, _, Sense, Own))
    ->  (   Later = [_, _|_], head_word(Subject, Head), is_role(Head)    % "Tenant is allowed a key"
        ->  bearers(Subject, Bearers),
            Action = thing(Later)
        ;   append(Subject, Later, Whole),
            (   agent(Whole, [_|Whom], Thing)
            ->  bearers(Whom, Bearers)
            ;   Bearers-Thing = []-Whole
            ),
            Action = thing(Thing)
        )
    ;   form_in(First, [due, payable]),
        Modal == none
    ->  passive_verb([Be, First|Later], Verbs, Rest),
        passive(shall, Subject, Verbs, Rest, Bearers, Action),
        Sense-Own = obliged-0
    ;   (   form(First, at)
        ->  charge_of(Later, [expense, cost], Whose, Rest)
        ;   charge_of([First|Later], [responsibility, obligation, duty], Whose, Rest)
        )
    ->  bearers(Whose, Bearers),
        Sense-Own = obliged-0,
        (   Subject = [It], form(It, it), Rest = [To|Deed], class(To, to)
        ->  Action = active(Deed)
        ;   Action = whole(Subject, Rest)
        )
    ),
    Denials is Outer + Own.

% "Tenant's responsibility", "the responsibility of Tenant", "at Tenant's sole expense"
charge_of(Words, Nouns, Whose, Rest) :-
    noun_phrase(Words, Phrase, After),
    last(Phrase, Head),
    lemma(Head, Noun),
    memberchk(Noun, Nouns),
    (   append(Whose, [Of|_], Phrase), class(Of, possessive)
    ->  Rest = After
    ;   member(Your, Phrase), form(Your, Form), memberchk(Form-Who, [your-you, our-we])
    ->  Your = word(_, _, _, Start, End, _, _),
        Whose = [word(Who, Who, pronoun, Start, End, Who, [])],
        Rest = After
    ;   After = [Of|Named], form(Of, of),
        persons(Named, Whose, Rest)
    ),
    names_person(Whose).
