:- module(semsim_duty_nouns,
          [ noun_phrase/3,              % +Words, -Phrase, -Rest
            starts_noun_phrase/1,       % +Words
            head_word/2,                % +Words, -Head
            names_person/1,             % +Words
            is_person/1,                % +Word
            is_role/1,                  % +Word
            is_firm_ending/1,           % +Word
            is_term/1,                  % +Phrase
            are_apart/2,                % +Word, +Next
            is_denied_phrase/1,         % +Words
            bearers/2                   % +Words, -Bearers
          ]).
:- use_module(library(apply), [exclude/3, include/3]).
:- use_module(library(lists), [append/3, last/2, member/2]).
:- use_module('../lexicon/headings', [document_noun/1]).
:- use_module('../lexicon/parties', [party_side/3]).
:- use_module(words).

/** <module> Noun phrases, and the parties that they name
*/

%!  noun_phrase(+Words:list, -Phrase:list, -Rest:list) is semidet.
%
%   Words start with Phrase, which ends at its head: "the Tenant's agents" of "the Tenant's agents
%   in France". The "each of" of "each of the parties" belongs to it.

noun_phrase([Word|Rest], [Word], Rest) :-
    class(Word, pronoun),
    !.
noun_phrase([Word, Of|Words], [Word, Of|Phrase], Rest) :-
    form(Of, of),
    form_in(Word, [each, any, all, both, either, neither, none, one]),
    !,
    noun_phrase(Words, Phrase, Rest).
noun_phrase(Words, Phrase, Rest) :-
    run(Words, none, Run, After),
    append(Phrase, Trailing, Run),
    last(Phrase, Head),
    class(Head, noun),
    \+ ( member(Word, Trailing), class(Word, noun) ),
    !,
    append(Trailing, After, Rest).

run([Word|Words], Before, [Word|Run], Rest) :-
    continues(Before, Word, Words),
    !,
    run(Words, Word, Run, Rest).
run(Rest, _, [], Rest).

continues(Before, Word, Later) :-
    class(Word, Class),
    (   Class == determiner
    ->  ( Before == none ; class(Before, determiner) ; form(Before, only) )
    ;   memberchk(Class, [participle, gerund])
    ->  \+ class(Before, noun),
        Later = [Next|_],
        class_in(Next, [noun, adjective, coordinator]),
        \+ ( Before == none, class(Next, coordinator) )
    ;   Class == coordinator
    ->  class_in(Before, [adjective, participle, gerund])
    ;   Class == noun
    ->  \+ are_apart(Before, Word)
    ;   Class == adjective
    ->  \+ class(Before, noun)
    ;   ( memberchk(Class, [possessive, number, hyphen]) ; form_in(Word, [&, /]) )
    ->  true
    ;   Before == none,
        form(Word, only)
    ).

%!  are_apart(+Word, +Next) is semidet.
%
%   Next starts a noun phrase of its own straight after Word, as in "the costs Landlord incurs".

are_apart(Word, Next) :-
    class_in(Word, [noun, pronoun]),
    (   class_in(Next, [pronoun, determiner])
    ->  \+ form_in(Next, [each, both, all])
    ;   marked(Next, capital),
        is_role(Next),
        \+ is_firm_ending(Next),
        ( \+ marked(Word, capital) ; class(Word, pronoun) ; marked(Word, tag('NNS')) )
    ),
    !.

%!  starts_noun_phrase(+Words:list) is semidet.

starts_noun_phrase([Word|Words]) :-
    (   class_in(Word, [determiner, noun, pronoun, adjective, number])
    ->  true
    ;   noun_phrase([Word|Words], _, _)
    ).

%!  head_word(+Words:list, -Head) is semidet.
%!  names_person(+Words:list) is semidet.
%
%   Of the noun phrase that Words start with.

head_word(Words, Head) :-
    noun_phrase(Words, Phrase, _),
    last(Phrase, Head).

names_person(Words) :-
    head_word(Words, Head),
    is_person(Head).

%!  is_person(+Word) is semidet.
%!  is_role(+Word) is semidet.
%
%   A person is anyone who can have a duty, a firm too. A role is a word for a party.

is_person(Word) :-
    (   is_role(Word)
    ;   form_in(Word, [he, she, anyone, anybody, everyone, everybody, nobody, someone, one])
    ;   class(Word, noun),
        ( marked(Word, animate) ; marked(Word, name) ; is_firm_ending(Word) ),
        \+ ( lemma(Word, Lemma), document_noun(Lemma) ),
        \+ is_kind(Word, writing)
    ),
    !.

is_role(Word) :-
    lemma(Word, Lemma),
    (   marked(Word, party)
    ;   memberchk(Lemma, [you, we, i, party])
    ;   class(Word, noun), party_side(Lemma, _, _)
    ),
    !.

%!  is_denied_phrase(+Words:list) is semidet.

is_denied_phrase([Word|_]) :-
    form_in(Word, [no, neither, none, nothing, nobody]).

%!  bearers(+Words:list, -Bearers:list) is det.
%
%   The persons that Words start with. Each is `each`, for every party, role(Name) or name(Name).
%   "Tenant and its agents" are the Tenant and the Tenant's agents.

bearers(Words, Bearers) :-
    exclude(is_aside, Words, Plain),
    listed(Plain, Phrases),
    (   Phrases = [First|_],
        names_person(First)
    ->  findall(Bearer,
                ( member(Phrase, Phrases), names_person(Phrase), bearer(Phrase, First, Bearer) ),
                Bearers)
    ;   Bearers = []
    ).

is_aside(Word) :-
    class(Word, aside(_)).

listed(Words, [Phrase|Phrases]) :-
    noun_phrase(Words, Short, After),
    !,
    (   After = [Comma, Ending|Rest], form(Comma, ','), is_firm_ending(Ending)
    ->  append(Short, [Comma, Ending], Phrase)
    ;   Phrase-Rest = Short-After
    ),
    (   next_conjunct(Rest, Later)
    ->  listed(Later, Phrases)
    ;   Phrases = []
    ).
listed(_, []).

%!  is_firm_ending(+Word) is semidet.
%
%   Such as "Ltd" and "L.L.C.".

is_firm_ending(Word) :-
    form(Word, Form),
    atomic_list_concat(Parts, '.', Form),
    atomic_list_concat(Parts, Bare),
    respelt(Bare, Word, Plain),
    is_kind(Plain, firm).

% After a comma, only a list with "and" or "or" goes on. Otherwise it is an apposition.
next_conjunct([Word|Words], Later) :-
    (   class(Word, coordinator)
    ->  \+ form(Word, but),
        Later = Words
    ;   class(Word, comma),
        (   next_conjunct(Words, Later)
        ->  true
        ;   Words = [Next|_],
            \+ form_in(Next, [a, an]),
            noun_phrase(Words, _, Rest),
            next_conjunct(Rest, _),
            Later = Words
        )
    ).

bearer(Phrase, First, Bearer) :-
    exclude(is_quantifier, Phrase, Own),
    last(Phrase, Head),
    (   Own = [Party],
        lemma(Party, party),
        \+ ( Phrase = [Word|_], form_in(Word, [such, that, this]) ),
        \+ ( Phrase = [The, _], form(The, the), form(Party, party) )
    ->  Bearer = each
    ;   (   Phrase \== First,
            member(Pronoun, Own),
            form_in(Pronoun, [its, their, his, her])
        ->  exclude(is_quantifier, First, Owner),
            include(\==(Pronoun), Own, Owned),
            words_text(Owner, Whose),
            words_text(Owned, What),
            format(atom(Name), "~w's ~w", [Whose, What])
        ;   class(Head, pronoun)
        ->  lemma(Head, Name)
        ;   Own = [One], form(One, one)
        ->  Name = anyone
        ;   Own = [Party], lemma(Party, party)
        ->  words_text(Phrase, Name)
        ;   words_text(Own, Name)
        ),
        ( ( is_term(Phrase) ; is_generic(Phrase) ) -> Bearer = role(Name) ; Bearer = name(Name) )
    ).

% "Visitors", "staff" and "a student" are whoever fits.
is_generic(Phrase) :-
    Phrase = [First|_],
    \+ ( member(Word, Phrase), marked(Word, name) ),
    (   form_in(First, [a, an, any, each, every, all, no])
    ->  true
    ;   \+ class_in(First, [determiner, pronoun, number]),
        last(Phrase, Head),
        marked(Head, animate)
    ).

%!  is_term(+Phrase:list) is semidet.
%
%   Phrase ends in a role, or is written as defined terms are: "the Brewery".

is_term(Phrase) :-
    last(Phrase, Head),
    (   is_role(Head)
    ->  true
    ;   marked(Head, capital),
        ( Phrase = [The, _|_], form(The, the) -> true ; marked(Head, animate) )
    ).

is_quantifier(Word) :-
    (   class(Word, determiner)
    ->  \+ marked(Word, tag('PRP$'))
    ;   form_in(Word, [of, only, none])
    ).
