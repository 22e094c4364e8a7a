:- module(semsim_duty_predicates,
          [ through_verb/3,             % +Words, -Group, -Rest
            predicate/2,                % +Words, -Predicate
            passive_verb/3,             % +Action, -Verbs, -Rest
            force/4                     % +Sense, +Outer, +Inner, -Force
          ]).
:- use_module(library(apply), [exclude/3, include/3]).
:- use_module(library(lists), [append/2, append/3, member/2]).
:- use_module('../lexicon/obligations', [force_adjective/4, force_noun/2, force_verb/3]).
:- use_module(nouns).
:- use_module(words).

/** <module> The words that give a clause its force

"Shall not be required to", "has no obligation to" and "need not" are one force. Each is read as a
sense, `obliged` or `permitted`, with the denials outside it and those inside it.
*/

%!  force(+Sense, +Outer:nonneg, +Inner:nonneg, -Force) is det.
%
%   Outer counts the denials of Sense, and Inner those of the action.

force(Sense, Outer, Inner, Force) :-
    Denied is Outer mod 2,
    Omitted is Inner mod 2,
    memberchk(Sense-Denied-Omitted-Force,
              [ obliged-0-0-must, obliged-0-1-must_not, obliged-1-0-need_not, obliged-1-1-may,
                permitted-0-0-may, permitted-0-1-need_not, permitted-1-0-must_not,
                permitted-1-1-must
              ]).

%!  through_verb(+Words:list, -Group:list, -Rest:list) is semidet.
%
%   Words start with a modal, and Group runs from it to its verb.

through_verb([Modal|Words], Group, Rest) :-
    class(Modal, modal),
    phrase(( gap(Inserted), verb(Inserted, Verb) ), Words, Rest),
    !,
    append([Modal|Inserted], [Verb], Group).

%!  predicate(+Words:list, -Predicate) is semidet.
%
%   Words run from a modal or a finite verb to the end of their clause. Predicate is
%   predicate(Modal, Denials, Phrase, Inserted, Action). Modal may be `none`. Inserted has what
%   interrupts the verb group. Phrase is one of:
%
%     | plain                       | The modal alone gives the force |
%     | force(Sense, Inner)         | A phrase such as "is entitled to" does |
%     | granted(Sense, Inner, Whom) | It does so to Whom: "authorises Provider to" |

predicate([First|Words], predicate(Modal, Denials, Phrase, Inserted, Action)) :-
    (   ( class(First, modal) ; lemma(First, do) )
    ->  ( lemma(First, do) -> Modal = none ; lemma(First, Modal) ),
        once(phrase(( gap(Before), ahead(Verb), { is_verb_after(Before, Verb) } ), Words, Own))
    ;   Modal-Before-Own = none-[]-[First|Words]
    ),
    denials(Before, Outer),
    (   phrase(force_phrase(Modal, Phrase, More, Within), Own, Rest),
        Rest = [_|_]
    ->  Denials is Outer + More,
        exclude(is_adverb, Before, Kept),
        append(Kept, Within, All)
    ;   Phrase-Denials-All-Rest = plain-Outer-Before-Own
    ),
    with_adverbs(All, Rest, Inserted, Action).

% "Promptly" and "only" belong to the action.
with_adverbs(All, Rest, Inserted, Action) :-
    append(Inserted, Adverbs, All),
    forall(member(Word, Adverbs),
           ( class_in(Word, [adverb, coordinator]), \+ is_kind(Word, filler),
             \+ marked(Word, inserted) )),
    \+ ( Adverbs = [And|_], class(And, coordinator) ),
    !,
    append(Adverbs, Rest, Action).

denials(Words, Count) :-
    include(is_denial, Words, Denials),
    length(Denials, Count).

is_denial(Word) :-
    class(Word, not),
    \+ marked(Word, inserted).

ahead(Word), [Word] -->
    [Word].

verb(Inserted, Verb) -->
    [Verb],
    { is_verb_after(Inserted, Verb) }.

% After a modal any open word is a verb, whatever its tag, unless it may be a name.
is_verb_after(Inserted, Word) :-
    (   is_base_verb(Word)
    ->  true
    ;   marked(Word, verb)
    ->  class_in(Word, [noun, adjective, finite, participle, adverb, other]),
        \+ is_kind(Word, filler)
    ;   class_in(Word, [noun, adjective]),
        \+ marked(Word, capital),
        \+ ( member(Other, Inserted), ( marked(Other, inserted) ; class(Other, colon) ) )
    ).

%   gap(-Words)// is multi.
%
%   What may stand within a verb group. The words of a longer insertion are marked `inserted`.

gap([Word|Words]) -->
    [Word],
    { class_in(Word, [not, adverb, aside(_), item, colon, then])
    ; form_in(Word, [either, each, both, all])
    },
    gap(Words).
gap([And, Adverb|Words]) -->
    [And, Adverb],
    { class(And, coordinator), class(Adverb, adverb) },
    gap(Words).
gap([]) -->
    [].
gap(Words) -->
    insertion(Inserted),
    gap(Later),
    { findall(Marked, ( member(Word, Inserted), with_mark(inserted, Word, Marked) ), Own),
      append(Own, Later, Words)
    }.

% "Cannot and will not be", and "will not and will not allow others to copy".
insertion([And, Modal|Words]) -->
    [And, Modal],
    { class(And, coordinator), class_in(Modal, [modal, finite]) },
    (   up_to(15, Inner, To),
        { class(To, to),
          member(Verb, Inner),
          lemma(Verb, Lemma),
          ( force_verb(Lemma, _, _) ; force_noun(Lemma, _) ; memberchk(Lemma, [cause, attempt]) )
        }
    ->  { append(Inner, [To], Words) }
    ;   [Not], { class(Not, not) }
    ->  { Words = [Not] }
    ;   { Words = [] }
    ).
insertion([First|Words]) -->
    [First],
    { class_in(First, [comma, preposition, cue(_, _)]) },
    until_free(120, [First], Words).

% Up to the first word that could carry the group on: a verb that no "to" or modal governs.
until_free(Most, Back, [Word|Words]) -->
    { Most > 0, Fewer is Most - 1 },
    [Word],
    { \+ class(Word, semicolon) },
    (   frees([Word|Back])
    ->  { Words = [] }
    ;   until_free(Fewer, [Word|Back], Words)
    ).

frees([Last|Back], Later, Later) :-
    class_in(Last, [comma, colon, item, noun, pronoun, number, adjective, participle, aside(_)]),
    \+ ( class(Last, comma), Back = [Listed|_], is_base_verb(Listed) ),
    \+ ( class(Last, item), Back = [Before|_], \+ class_in(Before, [comma, colon]) ),
    once(( append(_, [Verb|After], Later), \+ is_passed_over(Verb, After) )),
    (   is_base_verb(Verb)
    ->  true
    ;   marked(Verb, verb),
        \+ marked(Verb, capital),
        After = [Next|Others],
        (   class(Next, determiner)
        ;   class(Last, comma), ( is_role(Next) ; Back = [To|_], class(To, to) )
        ;   class(Next, coordinator), Others = [Second|_], is_base_verb(Second)
        )
    ).

is_passed_over(Word, After) :-
    (   class_in(Word, [not, adverb, item, colon])
    ->  true
    ;   class(Word, coordinator), After = [Adverb|_], class(Adverb, adverb)
    ).

up_to(_, [], Last) -->
    [Last].
up_to(Most, [Word|Words], Last) -->
    { Most > 0, Fewer is Most - 1 },
    [Word],
    { \+ class(Word, semicolon) },
    up_to(Fewer, Words, Last).

lemma_in(Lemmas) -->
    [Word],
    { lemma(Word, Lemma), memberchk(Lemma, Lemmas) }.

%   force_phrase(+Modal, -Phrase, -Denials, -Inserted)// is nondet.

force_phrase(_, force(Sense, Inner), Denials, Inserted) -->
    lemma_in([be, remain]),
    gap(Before),
    ahead(Adjective),
    { lemma(Adjective, Lemma), force_adjective(Lemma, Marker, Sense, Own) },
    (   [_],
        second_adjective,
        gap_before_marker(Between),
        lemma_in([Marker]),
        { Marker == to, \+ takes_noun(Lemma) -> Wanted = verb ; Wanted = Marker },
        complement(Wanted, Later, After)
    ->  { denials(Between, Earlier),
          Inner is Earlier + Later,
          append(Before, Between, Early),
          exclude(is_adverb, Early, Kept),
          append(Kept, After, Inserted)
        }
    ;   { takes_noun(Lemma) }
    ->  { Inner = 0, Inserted = Before },
        \+ ( [_, _, No], { form(No, no) } )
    ),
    { denials(Before, Outer), Denials is Outer + Own }.
force_phrase(_, force(Sense, Inner), Denials, Inserted) -->
    (   lemma_in([have, reserve, retain, bear, assume, accept])
    ->  { Own = 0, Before = [] }
    ;   lemma_in([waive])
    ->  { Own = 1, Before = [] }
    ;   lemma_in([be]), gap(Before), lemma_in([under, at])
    ->  { denials(Before, Own) }
    ),
    force_noun_phrase(Sense, Denied, Noun),
    (   gap_before_marker(Between),
        ( lemma_in([to]) -> { Marker = to } ; lemma_in([for]), { Marker = for } ),
        complement(Marker, Later, After)
    ->  { denials(Between, Earlier), Inner is Earlier + Later },
        { append([Before, Between, After], Inserted) }
    ;   { Sense == obliged, Noun = [_|_], Inner = 0, Inserted = Before },
        put_back(Noun)
    ),
    { Denials is Own + Denied }.
force_phrase(_, force(obliged, Inner), 0, Inserted) -->
    [Verb],
    { is_kind(Verb, promise) ; is_kind(Verb, declaration) },
    other_verbs(Verbs),
    { member(Promise, [Verb|Verbs]), is_kind(Promise, promise) },
    gap_before_marker(Before),
    lemma_in([to]),
    complement(verb, Own, After),
    { denials(Before, Outer), Inner is Outer + Own, append(Before, After, Inserted) }.
force_phrase(Modal, force(obliged, Inner), 0, Inserted) -->
    { Modal \== may },
    lemma_in([have, need]),
    lemma_in([to]),
    complement(to, Inner, Inserted).
% "The goods are to be insured"
force_phrase(none, force(obliged, Inner), 0, Inserted) -->
    [Be],
    { form_in(Be, [is, are]) },
    ( [Not], { class(Not, not) } -> { Outer = 1 } ; { Outer = 0 } ),
    lemma_in([to]),
    complement(verb, Own, Inserted),
    { Inner is Outer + Own }.
% "There is no need for you to"
force_phrase(none, granted(obliged, Inner, Whom), 1, Inserted) -->
    lemma_in([be]),
    lemma_in([no]),
    lemma_in([need, obligation, requirement, duty]),
    lemma_in([for, on]),
    persons(Whom),
    lemma_in([to]),
    complement(verb, Inner, Inserted).
force_phrase(Modal, force(obliged, 1), 0, []) -->
    { memberchk(Modal, [shall, will, must]) },
    lemma_in([refrain, abstain]),
    lemma_in([from]).
% "Shall have access to the roof"
force_phrase(Modal, force(permitted, 0), Denials, []) -->
    { memberchk(Modal, [shall, will]) },
    [Have],
    { lemma(Have, have) },
    ( [No], { form(No, no) } -> { Denials = 1 } ; { Denials = 0 } ),
    up_to(3, Before, Noun),
    { form_in(Noun, [access, use, possession]),
      forall(member(Word, Before), class_in(Word, [determiner, adjective, coordinator])),
      append([Have|Before], [Noun], Words)
    },
    !,
    put_back(Words).
% "Shall have 30 days to cure"
force_phrase(_, force(permitted, 0), 0, Inserted) -->
    lemma_in([have]),
    ( lemma_in([a]), lemma_in([period]), lemma_in([of]) -> [] ; [] ),
    ahead(First),
    { marked(First, value(_)) ; class(First, number) ; form(First, until) },
    up_to(20, Period, To),
    { class(To, to) },
    ahead(Verb),
    { is_base_verb(Verb) },
    !,
    { Period = [_|Others], with_mark(deadline, First, Marked), Inserted = [Marked|Others] }.
force_phrase(Modal, granted(Sense, Inner, Whom), Denials, Inserted) -->
    { memberchk(Modal, [none, shall, will]) },
    [Verb],
    { lemma(Verb, Lemma), force_verb(Lemma, Sense, Denials) },
    persons(Whom),
    ( lemma_in([to]) -> { Marker = verb } ; lemma_in([from]), { Marker = from } ),
    complement(Marker, Inner, Inserted).
force_phrase(none, granted(permitted, Inner, Whom), 0, Inserted) -->
    lemma_in([grant, give]),
    ( lemma_in([to]) -> [] ; [] ),
    persons(Whom),
    up_to(30, Before, Noun),
    { lemma(Noun, Lemma), force_noun(Lemma, permitted) },
    !,
    { \+ ( member(No, Before), form(No, no) ) },
    up_to(20, Between, To),
    { class(To, to) },
    complement(to, Inner, After),
    !,
    { append(Between, After, Inserted) }.

% What may stand before the "to" of "has the right, at any time, to". That of "liable for a failure
% to pay" is another.
gap_before_marker([Word|Words]) -->
    [Word],
    { class_in(Word, [not, adverb, aside(_), colon, item]) },
    gap_before_marker(Words).
gap_before_marker([]) -->
    [].
gap_before_marker(Words) -->
    ahead(First),
    { class_in(First, [comma, preposition, cue(_, _)]), \+ form(First, for) },
    up_to(40, Inner, Last),
    ahead(To),
    { class_in(To, [to, not]), \+ ( class(First, comma), \+ class_in(Last, [comma, aside(_)]) ) },
    ( [Not], { class(Not, not) } -> { Denial = [Not] } ; { Denial = [] } ),
    { \+ class(Last, not),
      findall(Marked,
              ( ( member(Word, Inner) ; Word = Last ), with_mark(inserted, Word, Marked) ),
              Words, Denial)
    }.

% "Liable for damages", "entitled to a refund"
takes_noun(Adjective) :-
    memberchk(Adjective, [liable, responsible, accountable, answerable, entitle, eligible]).

second_adjective -->
    [And, Other],
    { class(And, coordinator), lemma(Other, Lemma), force_adjective(Lemma, _, _, _) },
    !.
second_adjective -->
    [].

other_verbs([Verb|Verbs]) -->
    [And, Verb],
    { class_in(And, [coordinator, comma]), is_kind(Verb, declaration) },
    !,
    other_verbs(Verbs).
other_verbs([]) -->
    [].

% Noun has the phrase's own words, which are the action if no verb follows: "no liability for loss".
force_noun_phrase(Sense, Denied, [Noun]) -->
    up_to(6, Before, Noun),
    { lemma(Noun, Lemma), force_noun(Lemma, Sense) },
    !,
    { forall(member(Word, Before), class_in(Word, [determiner, adjective, adverb, coordinator,
                                                    comma, hyphen, participle])),
      ( member(No, Before), form(No, no) -> Denied = 1 ; Denied = 0 )
    },
    ( [And, Other], { class(And, coordinator), class(Other, noun) } -> [] ; [] ).

put_back(Words, Rest, All) :-
    append(Words, Rest, All).

persons(Whom, Words, Rest) :-
    noun_phrase(Words, First, After),
    names_person(First),
    (   After = [And|Later],
        class(And, coordinator),
        persons(Others, Later, Rest)
    ->  append(First, [And|Others], Whom)
    ;   Whom-Rest = First-After
    ).

% The action is next: an infinitive, or a gerund after "for" and "from". With the Marker `verb`, no
% noun could stand there.
complement(Marker, Denials, Inserted) -->
    gap(Inserted),
    ahead(Verb),
    {   class(Verb, gerund)
    ;   Marker \== for,
        Marker \== from,
        ( is_base_verb(Verb) ; marked(Verb, verb), \+ marked(Verb, capital), Inserted \== [] )
    ;   Marker == verb,
        marked(Verb, verb)
    ;   Marker == to,
        marked(Verb, verb),
        \+ marked(Verb, capital),
        \+ marked(Verb, event),
        \+ class(Verb, adjective)
    },
    !,
    { denials(Inserted, Denials) }.

%!  passive_verb(+Action:list, -Verbs:list, -Rest:list) is semidet.
%
%   Action is "be", Verbs and Rest. Verbs are participles, with their adverbs and conjunctions.
%   "Be due" and "be payable" are "be paid".

passive_verb(Action, Verbs, Rest) :-
    append(Adverbs, [Be|Words], Action),
    lemma(Be, be),
    forall(member(Word, Adverbs), class(Word, adverb)),
    !,
    once(phrase(( gap(Gap), participles(Own) ), Words, After)),
    include(is_adverb, Gap, Manner),
    append([Adverbs, Manner, Own], Verbs),
    findall(Word, ( member(Word, Gap), marked(Word, inserted) ), Inserted),
    append(After, Inserted, Rest).

is_adverb(Word) :-
    class(Word, adverb),
    \+ marked(Word, inserted).

participles([Pay]) -->
    [Word],
    { form_in(Word, [due, payable]) },
    ( [And, Other], { form(And, and), form_in(Other, [payable, owing]) } -> [] ; [] ),
    \+ ( [To, Next], { class(To, to), \+ names_person([Next]), \+ form(Next, the) } ),
    !,
    { respelt(pay, Word, Pay) }.
participles([Verb|Verbs]) -->
    [Word],
    { class(Word, participle), lemma(Word, Lemma), respelt(Lemma, Word, Verb) },
    (   [And], { class_in(And, [coordinator, comma]) },
        ( [Or], { class(Or, coordinator) } -> { Joint = [And, Or] } ; { Joint = [And] } ),
        participles(Others)
    ->  { append(Joint, Others, Verbs) }
    ;   { Verbs = [] }
    ).
