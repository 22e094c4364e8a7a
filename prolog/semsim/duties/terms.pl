:- module(semsim_duty_terms,
          [ opening_terms/3,            % +Words, +Force, -Terms
            action_terms/4              % +Words, +Force, -Core, -Terms
          ]).
:- use_module(library(lists), [append/2, append/3, last/2, member/2]).
:- use_module('../core/values', [value_kind/2]).
:- use_module(nouns).
:- use_module(words).

/** <module> The conditions, exceptions and deadlines of a clause

A term is Kind-Words. Kind is `condition`, `exception`, `deadline`, or `override` for a phrase such
as "notwithstanding Section 4".
*/

%!  opening_terms(+Words:list, +Force, -Terms:list) is det.
%
%   Words stand before a clause's subject, or within its verb group. There, any phrase that narrows
%   the clause is a condition: "For annual plans, ...".

opening_terms([], _, []).
opening_terms([Word|Words], Force, Terms) :-
    (   term(none, [Word|Words], Force, Term, Rest)
    ->  Terms = [Term|Later]
    ;   class_in(Word, [preposition, to, cue(other, _), coordinator])
    ->  phrase_end(Words, Phrase, Rest),
        ( narrows([Word|Phrase], Force) -> Terms = [condition-[Word|Phrase]|Later] ; Terms = Later )
    ;   Rest-Terms = Words-Later
    ),
    opening_terms(Rest, Force, Later).

% "To get a refund, you must ask" has a condition, and "to save paper, you must not print" a reason.
narrows([First|Words], Force) :-
    (   class(First, to)
    ->  Force \== must_not
    ;   form_in(First, [for, in, on, upon, at, with, under, as, outside])
    ),
    member(Noun, Words),
    class(Noun, noun),
    \+ ( form_in(First, [with, to]), names_person(Words) ),
    \+ ( member(Word, Words), ( is_kind(Word, link) ; is_kind(Word, cost) ) ),
    \+ ( member(Word, Words), form_in(Word, [any, all]), last(Words, Last),
         form_in(Last, [time, times, event, case, reason, circumstances, manner, way]) ),
    !.

%!  action_terms(+Words:list, +Force, -Core:list, -Terms:list) is det.
%
%   Core has the words that are in no term.

action_terms(Words, Force, Core, Terms) :-
    action_terms(Words, none, Force, Core, Terms).

action_terms([], _, _, [], []).
action_terms([Word|Words], Before, Force, Core, Terms) :-
    (   term(Before, [Word|Words], Force, Term, Rest)
    ->  Terms = [Term|Later],
        (   class(Before, comma), Rest = [Comma|After], class(Comma, comma)
        ->  action_terms(After, Before, Force, Core, Later)
        ;   action_terms(Rest, none, Force, Core, Later)
        )
    ;   Core = [Word|Others],
        action_terms(Words, Word, Force, Others, Terms)
    ).

term(_, [Aside|Rest], Force, Kind-Words, Rest) :-
    class(Aside, aside(Inner)),
    !,
    trimmed(Inner, Words),
    Words = [Cue, Next|_],
    class(Cue, cue(_, _)),
    \+ form(Next, any),
    term(none, Words, Force, Kind-_, _).
term(Before, Words, Force, Kind-Term, Rest) :-
    % "Fees accrued before termination" has no deadline.
    \+ ( class(Before, participle), Words = [Cue|_], class(Cue, cue(_, _)) ),
    deadline(Words, Term, Rest),
    !,
    ( Force == must_not -> Kind = condition ; Kind = deadline ).
term(Before, [Cue|Words], Force, Kind-[Cue|Term], Rest) :-
    Words = [Next|_],
    \+ ( form(Next, any), form(Cue, if), \+ noun_phrase(Words, _, _) ),
    introduces(Before, Cue, Words, Force, Kind, Takes),
    !,
    ( Takes == phrase -> phrase_end(Words, Own, Rest) ; clause_end(Words, Own, Rest) ),
    trimmed_end(Own, Term).

introduces(Before, Cue, Words, _, Role, Takes) :-
    class(Cue, cue(Role, Given)),
    memberchk(Role, [condition, exception, override]),
    \+ ( class(Before, participle), memberchk(Given, [phrase, either]), Role == condition ),
    \+ ( form(Cue, if), lemma(Before, Asking), memberchk(Asking, [determine, ask, check, decide]) ),
    \+ ( form(Cue, subject_to), ( lemma(Before, be) ; class(Before, not) ) ),
    \+ ( form(Cue, where), is_kind(Before, place) ),
    (   ( Given == either ; form(Cue, except) )
    ->  ( phrase_end(Words, Own, _), member(Verb, Own), marked(Verb, embedded) -> Takes = clause
        ; Takes = phrase
        )
    ;   Takes = Given
    ).
introduces(Before, Cue, Words, _, condition, phrase) :-
    form_in(Cue, [on, upon, at]),
    \+ marked(Cue, value(_)),
    \+ ( lemma(Before, Verb), memberchk(Verb, [rely, base, agree, depend, bind, impose, act]) ),
    \+ \+ occasion(Cue, Words).
introduces(_, Cue, Words, Force, Kind, phrase) :-
    (   form(Cue, with)
    ->  Kind = condition
    ;   form(Cue, by), Words = [Giving|_], form_in(Giving, [giving, providing, serving])
    ->  Kind = condition
    ;   form(Cue, without),
        Force == must_not,
        Kind = exception
    ),
    phrase_end(Words, Phrase, _),
    once(( append(Before, [Noun|_], Phrase), is_kind(Noun, consent) )),
    \+ ( lemma(Noun, agreement), ( marked(Noun, capital) ; last(Before, This), form(This, this) ) ),
    \+ ( member(Word, Before), class_in(Word, [preposition, to]), \+ marked(Word, value(_)) ).

% "Upon termination" and "at Customer's request", but not "upon the Premises".
occasion(Cue, Words) :-
    (   form(Cue, upon), Words = [Gerund|_], form(Gerund, Form), sub_atom(Form, _, _, 0, ing)
    ;   phrase_end(Words, Phrase, _),
        member(Noun, Phrase),
        marked(Noun, value(_)),
        member(Notice, Phrase),
        lemma(Notice, notice)
    ;   noun_phrase(Words, Phrase, _),
        last(Phrase, Head),
        lemma(Head, Lemma),
        ( form(Head, Lemma) ; form(Cue, upon) ),    % not "decide on travel requests"
        (   memberchk(Lemma, [request, demand])
        ;   \+ form(Cue, at),
            (   memberchk(Lemma, [notice, termination, expiration, expiry, receipt, completion])
            ;   form(Cue, upon), marked(Head, event)
            )
        )
    ).

deadline(Words, Term, Rest) :-
    one_deadline(Words, First, After),
    (   append(Joint, Later, After),
        ( Joint = [Or] ; Joint = [Comma, Or], class(Comma, comma) ),
        class(Or, coordinator),
        deadline(Later, Second, Rest)
    ->  append([First, Joint, Second], Term)
    ;   Term-Rest = First-After
    ).

one_deadline([Cue|Words], [Cue|Term], Rest) :-
    (   ( class(Cue, cue(time, _)) ; marked(Cue, deadline) )
    ->  phrase_end(Words, Term, Rest)
    ;   form_in(Cue, [within, by, on, in]),
        period(Words, Period, After),
        fits(Cue, Period, After)
    ->  from_when(After, Reference, Rest),
        append(Period, Reference, Term)
    ;   marked(Cue, value(_)),                  % "at least 30 days before it ends"
        period([Cue|Words], [Cue|Period], After),
        last([Cue|Period], Unit),
        is_kind(Unit, period),
        from_when(After, [Link|Reference], Rest),
        \+ form_in(Link, [of, from])
    ->  append(Period, [Link|Reference], Term)
    ;   member(Forms, [[as, soon, as], [without, delay], [without, undue, delay]]),
        append(Fixed, After, [Cue|Words]),
        spelt(Forms, Fixed)
    ->  Fixed = [_|Others],
        ( Forms = [as|_] -> phrase_end(After, More, Rest) ; from_when(After, More, Rest) ),
        append(Others, More, Term)
    ).

spelt([], []).
spelt([Form|Forms], [Word|Words]) :-
    form(Word, Form),
    spelt(Forms, Words).

% A noun phrase or a value, with any brackets within it: "thirty (30) business days".
period([Word|Words], [Word|Period], Rest) :-
    (   marked(Word, value(_))
    ;   class_in(Word, [determiner, adjective, number, noun, hyphen, participle, gerund,
                        possessive])
    ;   class(Word, aside(_)), Words = [Next|_], class_in(Next, [noun, adjective, hyphen])
    ),
    !,
    (   is_kind(Word, period),
        Words = [Next|_],
        \+ is_kind(Next, period),
        \+ marked(Next, value(_))
    ->  Period-Rest = []-Words
    ;   \+ ( Words = [Within|_], form(Within, within) ),
        period(Words, Period, Rest)
    ->  true
    ;   Period-Rest = []-Words
    ).

fits(Cue, Period, After) :-
    last(Period, Last),
    (   member(Word, Period), marked(Word, value(Value)), value_kind(Value, date)
    ->  \+ form(Cue, in)
    ;   is_kind(Last, period),
        \+ ( After = [Next|_], class(Next, possessive) ),
        lemma(Last, Unit),
        (   form(Cue, within)
        ->  true
        ;   form(Cue, in)
        ->  Period = [Number|_], class(Number, number)
        ;   memberchk(Unit, [day, date, deadline, end, anniversary, noon, midnight, close])
        ->  \+ ( Period = [Number|_], class(Number, number) )
        )
    ).

from_when([Link|Words], [Link|Reference], Rest) :-
    (   form_in(Link, [of, after, from, following, before, prior_to])
    ;   form(Link, on), Words = [Day|_], marked(Day, value(_))
    ;   form(Link, in), Words = [Advance|_], form(Advance, advance)
    ),
    !,
    phrase_end(Words, Reference, Rest).
from_when([Word|Rest], [Word], Rest) :-
    form_in(Word, [thereafter, thereof, beforehand]),
    !.
from_when(Rest, [], Rest).

%   phrase_end(+Words, -Phrase, -Rest) is det.
%   clause_end(+Words, -Clause, -Rest) is det.

phrase_end(Words, Phrase, Rest) :-
    phrase_end(Words, none, Phrase, Rest).

phrase_end([Word|Words], Before, [Word|Phrase], Rest) :-
    \+ ends_phrase(Before, Word, Words),
    !,
    phrase_end(Words, Word, Own, After),
    (   class(Before, to),                      % "as needed to run it or repair it"
        is_base_verb(Word),
        After = [And, Verb|Later],
        class(And, coordinator),
        is_base_verb(Verb)
    ->  phrase_end([Verb|Later], Before, Others, Rest),
        append(Own, [And|Others], Phrase)
    ;   Phrase-Rest = Own-After
    ).
phrase_end(Rest, _, [], Rest).

ends_phrase(Before, Word, Later) :-
    Before \== none,
    class(Word, Class),
    (   memberchk(Class, [semicolon, colon, stop, then])
    ->  true
    ;   Class == comma
    ->  \+ marked(Word, value(_)),
        \+ goes_on_listing(Later)
    ;   Class = cue(Role, Takes)
    ->  ( Takes == clause ; Takes == proviso ; Role == exception ; form(Word, subject_to) )
    ;   Class == coordinator
    ->  Later = [Next|_],
        ( is_base_verb(Next) ; class_in(Next, [not, cue(_, _), item]) ; form(Next, within) )
    ;   form_in(Word, [within, without])
    ->  \+ class(Before, coordinator)
    ;   class(Before, noun),
        form_in(Word, [a, an, all, any])
    ).

% A comma between nouns, with "and" or "or" soon after.
goes_on_listing([Word|Words]) :-
    (   class(Word, coordinator)
    ->  \+ form(Word, but),
        Words = [Next|_],
        class_in(Next, [noun, adjective])
    ;   class_in(Word, [noun, adjective]),
        noun_phrase([Word|Words], _, After),
        once(( append(_, [Next|Later], After), \+ class_in(Next, [number, aside(_)]) )),
        ( class(Next, coordinator) ; class(Next, comma), goes_on_listing(Later) )
    ),
    !.

clause_end([Word|Words], [Word|Clause], Rest) :-
    (   class(Word, comma),                     % "if, unless the law forbids it, it gives notice"
        append(Inserted, [Comma|Later], Words),
        class(Comma, comma)
    ->  clause_rest(Later, Comma, Own, Rest),
        append(Inserted, [Comma|Own], Clause)
    ;   clause_rest(Words, Word, Clause, Rest)
    ).

clause_rest([Word|Words], Before, [Word|Clause], Rest) :-
    \+ ends_clause(Before, Word, Words),
    !,
    clause_rest(Words, Word, Clause, Rest).
clause_rest(Rest, _, [], Rest).

ends_clause(Before, Word, Later) :-
    class(Word, Class),
    (   memberchk(Class, [stop, then])
    ->  \+ class(Before, determiner)
    ;   Class == semicolon
    ->  Later = [Next|_],
        class_in(Next, [cue(_, _), adverb])
    ;   Class == comma
    ->  Later = [Next|_],
        class_in(Next, [cue(_, _), preposition, then]),
        \+ form(Next, including),
        \+ class(Before, cue(_, _)),
        \+ ( append(_, [Comma, Verb|_], Later), class(Comma, comma), marked(Verb, embedded) )
    ;   Class = cue(exception, clause),
        \+ class(Before, comma)
    ).

trimmed_end(Words, Kept) :-
    append(Kept, End, Words),
    forall(member(Word, End), is_separator(Word)),
    !.
