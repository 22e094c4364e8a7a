:- module(semsim_duty_actions,
          [ actions/4                   % +Action, +Inserted, +Force, -Actions
          ]).
:- use_module(library(apply), [exclude/3]).
:- use_module(library(lists), [append/2, append/3, last/2, member/2]).
:- use_module(nouns, [is_role/1, noun_phrase/3]).
:- use_module(terms, [action_terms/4]).
:- use_module(words).

/** <module> The things that one clause demands

"Will (a) keep it secret and (b) not copy it" is a duty and a prohibition, each with its own terms.
*/

%!  actions(+Action, +Inserted:list, +Force, -Actions:list) is det.
%
%   Action is as in bearing.pl, and Inserted has the words within its verb group. Actions has
%   Force-action(Written, Deed)-Terms for each thing that is demanded.

actions(active(Words), Inserted, Force, Actions) :-
    after_pointer(Words, Own, Pointed),
    (   ( Pointed == true ; member(Mark, Inserted), class_in(Mark, [item, colon]) )
    ->  Listed = true
    ;   Listed = false
    ),
    pieces(Own, Listed, Force, [], Pieces),
    (   Force == must, member(Joint-_, Pieces), member(Or, Joint), form(Or, or)
    ->  Choice = [choice-[]]
    ;   Choice = []
    ),
    findall(Each-action(Written, Deed)-Terms,
            ( member(Joint-Piece, Pieces),
              piece_force(Joint, Piece, Force, Each, Said),
              action_terms(Said, Each, Core, Found),
              trimmed(Core, Written),
              Written = [_|_],
              as_deed(Written, Deed),
              append(Found, Choice, Terms)
            ),
            Actions).
actions(passive(Subject, Verbs, Rest, Agent), _, Force, [Force-action(Written, Deed)-Terms]) :-
    action_terms(Rest, Force, Core, Terms),
    trimmed(Core, Kept),
    as_object(Subject, Object),
    append([Verbs, Object, Kept], Deed),
    append([Subject, Verbs, Agent, Kept], Written).
actions(whole(Subject, Words), _, Force, [Force-action(Written, Deed)-Terms]) :-
    action_terms(Words, Force, Core, Terms),
    trimmed(Core, Kept),
    append(Subject, Kept, Written),
    as_object(Subject, Object),
    (   Subject == []
    ->  Deed = Kept
    ;   (   Kept == []
        ->  Verb = 'see to'
        ;   memberchk(Force, [must, need_not])
        ->  Verb = 'see that'
        ;   Verb = let
        ),
        supplied(Verb, Object, Opened),
        append(Opened, Kept, Deed)
    ).
actions(thing(Words), _, Force, [Force-action(Written, Deed)-Terms]) :-
    action_terms(Words, Force, Core, Terms),
    trimmed(Core, Written),
    as_object(Written, Object),
    (   ( Object = [The, First|Later], form(The, the) ; Object = [First|Later] ),
        marked(First, ing(Verb))                % "the recording of meetings"
    ->  respelt(Verb, First, Bare),
        ( Later = [Of|Thing], form(Of, of) -> Deed = [Bare|Thing] ; Deed = [Bare|Later] )
    ;   append(_, [Noun, Of|Thing], Object), form(Of, of), marked(Noun, verb)
    ->  Deed = [Noun|Thing]                     % "any use of the roof"
    ;   supplied(have, Object, Deed)
    ).

% "Must not do any of the following: smoke"
after_pointer(Words, Own, true) :-
    Words = [Do|_],
    lemma(Do, Lemma),
    memberchk(Lemma, [do, engage, perform, take]),
    append(Before, [Colon|Own], Words),
    class(Colon, colon),
    member(Pointer, Before),
    form_in(Pointer, [following, these]),
    !.
after_pointer(Words, Words, false).

%   pieces(+Words, +Listed, +Force, +Joint, -Pieces): each piece is Joint-Words.

pieces(Words, Listed, Force, Joint, [Joint-Piece|Pieces]) :-
    (   append(Piece, [First|Later], Words),
        is_separator(First),
        last(Piece, Last),
        \+ is_separator(Last),
        separators([First|Later], Next, Rest),
        starts_action(Rest, Next),
        divides(Next, Listed, Force, Piece, Rest)
    ->  pieces(Rest, Listed, Force, Next, Pieces)
    ;   Piece-Pieces = Words-[]
    ).

separators([Word|Words], [Word|Joint], Rest) :-
    is_separator(Word),
    !,
    separators(Words, Joint, Rest).
separators(Rest, [], Rest).

starts_action([Word|Words], Joint) :-
    (   class_in(Word, [not, adverb, to])
    ->  starts_action(Words, Joint)
    ;   is_base_verb(Word)
    ->  true
    ;   marked(Word, verb),
        \+ marked(Word, capital),
        member(Mark, Joint),
        class_in(Mark, [item, semicolon])
    ->  true
    ).

divides(Joint, Listed, Force, Piece, [Next|_]) :-
    (   member(Mark, Joint),
        class_in(Mark, [item, semicolon])
    ->  (   Listed == true
        ;   class(Mark, semicolon)
        ;   Joint = [_, _|_],
            Piece = [_, _|_],
            \+ ( member(Cue, Piece), class(Cue, cue(_, clause)) )
        ),
        \+ ( member(Inner, Piece), class_in(Inner, [item, colon]) )
    ;   member(And, Joint),
        class(And, coordinator),
        Piece = [_, _|_],
        \+ ( member(Inner, Piece), marked(Inner, embedded) ),
        (   class(Next, not)
        ->  Force \== must_not
        ;   form(And, and),
            Force \== must_not,
            \+ ( append(_, [To, Verb|_], Piece), class(To, to), is_base_verb(Verb) ),
            action_terms(Piece, Force, _, Terms),
            memberchk(deadline-_, Terms)
        )
    ),
    !.

piece_force(_, [Not|Words], Force, Own, Said) :-
    class(Not, not),
    !,
    ( Force == need_not -> Own = may ; Own = must_not ),
    without_to(Words, Said).
piece_force(_, Words, Force, Force, Said) :-
    without_to(Words, Said).

without_to(Words, Said) :-
    ( Words = [To|Rest], class(To, to) -> Said = Rest ; Said = Words ).

% "Paying the taxes" is "pay the taxes", and "liable for loss" is "be liable for loss".
as_deed([First|Words], Deed) :-
    (   class(First, adverb),
        Words = [_|_]
    ->  as_deed(Words, Later),
        Deed = [First|Later]
    ;   class(First, gerund)
    ->  as_verbs([First|Words], true, Deed)
    ;   lemma(First, Lemma),
        memberchk(Lemma-Verb,
                  [ liable-be, responsible-be, accountable-be, answerable-be, entitle-be,
                    eligible-be, liability-bear, responsibility-bear, obligation-bear, duty-bear
                  ])
    ->  supplied(Verb, [First|Words], Deed)
    ;   form(First, Form),
        marked(First, capital),
        marked(First, verb),
        \+ class(First, noun)
    ->  respelt(Form, First, Lower),
        Deed = [Lower|Words]
    ;   Deed = [First|Words]
    ).

supplied(Verb, [First|Words], [word(Verb, Verb, verb, Start, Start, Verb, []), First|Words]) :-
    words_span([First], Start-_).

as_verbs([], _, []).
as_verbs([Word|Words], Opens, [Base|Bases]) :-
    (   Opens == true, class(Word, gerund)
    ->  lemma(Word, Lemma),
        respelt(Lemma, Word, Base)
    ;   Base = Word
    ),
    ( class_in(Word, [coordinator, comma]) -> Next = true ; Next = false ),
    as_verbs(Words, Next, Bases).

% The subject of a passive, as it would stand after the verb.
as_object(Subject, Object) :-
    exclude(is_aside, Subject, [First|Words]),
    !,
    form(First, Form),
    (   memberchk(Form-Affirmed, [no-any, neither-either, none-any, nothing-anything, which-it,
                                  they-them, we-us])
    ->  respelt(Affirmed, First, Word),
        (   Form == which, noun_phrase(Words, _, _)
        ->  respelt(the, First, The), Object = [The|Words]
        ;   Object = [Word|Words]
        )
    ;   (   class_in(First, [determiner, pronoun, adjective])
        ;   marked(First, tag(Tag)), memberchk(Tag, ['NN', 'NNS']), \+ is_role(First)
        )
    ->  respelt(Form, First, Word),
        Object = [Word|Words]
    ;   Object = [First|Words]
    ).
as_object(_, []).

is_aside(Word) :-
    class(Word, aside(_)).
