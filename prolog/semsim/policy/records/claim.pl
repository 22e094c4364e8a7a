:- module(semsim_reading_claim,
          [ make_claim/3,               % +Words, +Tokens, -Claim
            form/3,                     % +Claim, ?At, ?Form
            base/3,                     % +Claim, ?At, ?Base
            note/3,                     % +Claim, ?At, ?Note
            is_a/3,                     % +Claim, ?At, +Class
            says/4,                     % ?Words, +Claim, +First, -Last
            is_verb/2,                  % +Claim, +At
            phrase_at/4,                % +Claim, ?First, :Phrase, -Last
            is_function_word/2,         % +Claim, +At
            extent/3,                   % +Claim, +Run, -Span
            within/2,                   % +At, +Run
            stretch/3,                  % +Claim, +At, -Run
            stance/3,                   % +Claim, +Run, -Stance
            subject/2                   % +Claim, -At
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module('../../lexicon/descriptions', [describing_word/2]).
:- use_module('../../records/words', [word_base/2]).

/** <module> A claim that no grammar has read, and what it does with each of its words

Words are known by their position, from 1, and a Run is First-Last. The parse of a long sentence
is seldom right throughout, so scope is taken from the order of the words and from their tags.
*/

:- meta_predicate phrase_at(+, ?, //, -).

%!  make_claim(+Words:list, +Tokens:list, -Claim) is det.
%
%   Words are as in records/words.pl, and each token is token(Start, End, Tag, Dependency).

make_claim(Words, Tokens, Claim) :-
    maplist(tagged(Tokens), Words, Tagged),
    compound_name_arguments(Claim, claim, Tagged).

tagged(Tokens, w(Form, Start, End, Notes), w(Form, Start, End, All)) :-
    (   member(token(From, To, Tag, Dependency), Tokens),
        From =< Start, Start < To
    ->  All = [tag(Tag), dependency(Dependency)|Notes]
    ;   All = Notes
    ).

%!  form(+Claim, ?At:integer, ?Form:atom) is nondet.

form(Claim, At, Form) :-
    word(Claim, At, w(Form, _, _, _)).

%!  base(+Claim, ?At:integer, ?Base:atom) is nondet.

base(Claim, At, Base) :-
    word(Claim, At, Word),
    ( word_base(Word, Found) ; arg(1, Word, Found) ),
    Base = Found.

%!  note(+Claim, ?At:integer, ?Note) is nondet.

note(Claim, At, Note) :-
    word(Claim, At, w(_, _, _, Notes)),
    member(Note, Notes).

word(Claim, At, Word) :-
    ( var(At) -> true ; At > 0 ),
    arg(At, Claim, Word).

%!  is_a(+Claim, ?At:integer, +Class:atom) is nondet.
%
%   Class is one of lexicon/descriptions.pl. The words of a name are in none.

is_a(Claim, At, Class) :-
    form(Claim, At, _),
    once(( base(Claim, At, Base), describing_word(Class, Base) )),
    \+ ( At > 1, note(Claim, At, capital), note(Claim, At, tag('NNP')) ).

%!  says(?Words:list(atom), +Claim, +First:integer, -Last:integer) is semidet.
%
%   These are the base forms of the words from First to Last.

says([Word|Words], Claim, At, Last) :-
    once(base(Claim, At, Word)),
    ( Words == [] -> Last = At ; Next is At + 1, says(Words, Claim, Next, Last) ).

%!  is_verb(+Claim, +At:integer) is semidet.

is_verb(Claim, At) :-
    note(Claim, At, tag(Tag)),
    sub_atom(Tag, 0, _, _, 'VB'),
    !.

%!  phrase_at(+Claim, ?First:integer, :Phrase, -Last:integer) is nondet.
%
%   The words from First to Last are a Phrase of the records' grammar.

phrase_at(Claim, First, Phrase, Last) :-
    compound_name_arguments(Claim, _, Words),
    append(Before, Later, Words),
    length([_|Before], First),
    phrase(Phrase, Later, Rest),
    length(Words, Size),
    length(Rest, Left),
    Last is Size - Left.

%!  is_function_word(+Claim, +At:integer) is semidet.

is_function_word(Claim, At) :-
    note(Claim, At, tag(Tag)),
    (   memberchk(Tag,
                  ['DT', 'IN', 'TO', 'CC', 'PRP', 'PRP$', 'POS', 'MD', 'WDT', 'EX', ',', '.', :])
    ->  true
    ;   form(Claim, At, Form),
        memberchk(Form, [is, are, was, were, be, been, has, have, had, also])
    ).

%!  extent(+Claim, +Run:pair, -Span:pair) is det.
%
%   Span is in characters.

extent(Claim, First-Last, Start-End) :-
    arg(First, Claim, w(_, Start, _, _)),
    arg(Last, Claim, w(_, _, End, _)).

%!  within(+At:integer, +Run:pair) is semidet.

within(At, First-Last) :-
    First =< At, At =< Last.

%!  subject(+Claim, -At:integer) is semidet.

subject(Claim, At) :-
    note(Claim, At, dependency(Dependency)),
    memberchk(Dependency, [nsubj, nsubjpass, expl]),
    !.

%!  stretch(+Claim, +At:integer, -Run:pair) is det.
%
%   The words around At, as far as a turn or a new clause on either side.

stretch(Claim, At, First-Last) :-
    compound_name_arity(Claim, _, Size),
    ( between(1, At, Back), First is At + 1 - Back, opens(Claim, First) -> true ; First = 1 ),
    ( between(At, Size, Last), Next is Last + 1, opens(Claim, Next) -> true ; Last = Size ).

opens(Claim, At) :-
    form(Claim, At, Form),
    (   describing_word(turn, Form)
    ->  true
    ;   memberchk(Form, [and, ',']),
        Next is At + 1,
        \+ form(Claim, Next, and),
        starts_clause(Claim, Next),
        Before is At - 1,
        between(1, Before, Verb),
        is_finite(Claim, Verb)
    ->  true
    ).

starts_clause(Claim, At) :-
    (   is_finite(Claim, At)
    ->  true
    ;   form(Claim, At, Form),
        memberchk(Form, [it, they, he, she, there, with, also])
    ->  true
    ;   Limit is At + 3,
        between(At, Limit, Subject),
        note(Claim, Subject, dependency(Dependency)),
        memberchk(Dependency, [nsubj, nsubjpass]),
        \+ ( between(At, Subject, Other), form(Claim, Other, Mark), memberchk(Mark, [',', and]) )
    ).

is_finite(Claim, At) :-
    note(Claim, At, tag(Tag)),
    memberchk(Tag, ['VBZ', 'VBP', 'VBD', 'MD']).

%!  stance(+Claim, +Run:pair, -Stance:atom) is det.
%
%   Whether the claim has `affirmed` or `denied` what Run says, calls it `unknown`, or leaves it
%   `open`.

stance(Claim, Run, Stance) :-
    Run = First-_,
    stretch(Claim, First, Stretch),
    findall(Denial, denial(Claim, Stretch, Run, Denial), Denials),
    (   (   has(Claim, Stretch, Run, unknown)
        ;   Denials \== [],
            has(Claim, Stretch, Run, telling)
        )
    ->  Stance = unknown
    ;   (   has(Claim, Stretch, Run, hedge)
        ;   memberchk(unsure, Denials)
        ;   sort(Denials, [_, _|_])
        )
    ->  Stance = open
    ;   Denials == []
    ->  Stance = affirmed
    ;   Stance = denied
    ).

has(Claim, First-Last, Run, Class) :-
    between(First, Last, At),
    \+ within(At, Run),
    is_a(Claim, At, Class),
    \+ ( Class == hedge, note(Claim, At, tag(Tag)), sub_atom(Tag, 0, _, _, 'NN') ),
    !.

denial(Claim, Start-_, First-_, Denial) :-
    Before is First - 1,
    between(Start, Before, At),
    Next is At + 1,
    (   is_a(Claim, At, denial)
    ->  \+ ( form(Claim, Next, Focus), memberchk(Focus, [only, just]) ),
        Denial = before
    ;   is_a(Claim, At, local_denial),
        (   between(At, Before, Link),
            ( form(Claim, Link, and) ; is_finite(Claim, Link) ; form(Claim, At, non), Link > At )
        ->  Denial = unsure
        ;   Denial = before
        )
    ).
% "Pets are not allowed", "parking: no".
denial(Claim, Start-End, First-Last, Denial) :-
    After is Last + 1,
    (   \+ ( between(Start, First, Earlier), Earlier < First, is_finite(Claim, Earlier) ),
        once(( between(After, End, Verb), is_finite(Claim, Verb) ))
    ->  At is Verb + 1
    ;   form(Claim, After, Link),
        memberchk(Link, [is, are, :, '('])
    ->  At is After + 1
    ;   At = After
    ),
    At =< End,
    (   is_a(Claim, At, absent)
    ->  Denial = after
    ;   form(Claim, At, Form),
        (   memberchk(Form, [not, no])
        ->  Next is At + 1,
            % What is "not required" may still be there.
            (   (   is_function_word(Claim, Next)
                ;   form(Claim, Next, ')')
                ;   is_a(Claim, Next, provided)
                )
            ->  Denial = after
            ;   Denial = unsure
            )
        ;   Form-At == free-After,
            Denial = unsure
        )
    ).
