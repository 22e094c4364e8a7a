:- module(semsim_record_statements,
          [ stated_amounts/3            % +Sentences, -Facts, -Unread
          ]).
:- use_module(library(lists), [append/3, last/2, member/2]).
:- use_module('../lexicon/measures', [key_class/2, measure_word/3, stretch/3]).
:- use_module(literals, [literal//1]).
:- use_module(reading, [any//1, optional//1, said//1, word//1]).
:- use_module(sentences, [is_content/1, is_verb/1]).
:- use_module(words, [word_base/2]).

/** <module> The amounts that plain sentences state

    The north depot had 14 vans in 2022, and the south depot 9.
    Revenue rose from $40 million to $50 million.
    The bridge opened in 1990 and closed in 2015.

As in a claim, every word of a sentence must be accounted for, so one with a denial, a modal or a
condition states no amount. A fact is

    fact(Subject, Verb, Nouns, Place, Time, Literal)

Subject, Nouns and Place are lists of words. Verb is a word, `be` or `have`. Time is `none`,
`before`, `after` or at(Words, Value).
*/

%!  stated_amounts(+Sentences:list, -Facts:list, -Unread:list) is det.
%
%   Unread are the sentences that have a quantity and could not be read.

stated_amounts(Sentences, Facts, Unread) :-
    stated_amounts(Sentences, none, Facts, Unread).

stated_amounts([], _, [], []).
stated_amounts([Sentence|Sentences], Topic, Facts, Unread) :-
    (   phrase(sentence(Topic, Own), Sentence)
    ->  append(Own, Later, Facts),
        Unread = Others,
        findall(Subject, member(fact(Subject, _, _, _, _, _), Own), Subjects),
        ( sort(Subjects, [Only]) -> Next = Only ; Next = none )
    ;   Facts-Next = Later-none,
        (   member(w(_, _, _, Notes), Sentence),
            memberchk(value(_, Value, _), Notes),
            Value \= date(_)
        ->  Unread = [Sentence|Others]
        ;   Unread = Others
        )
    ),
    stated_amounts(Sentences, Next, Later, Others).

sentence(Topic, Facts) -->
    ( time(Time), optional(word(',')) ; { Time = none } ),
    clause(Topic, Time, Facts).

clause(Topic, Time, Facts) -->
    subject(Topic, Subject),
    predicate(Subject, Time, Facts).

subject(Topic, Topic) --> any([it, he, she, they]), { Topic \== none }.
subject(_, Words) --> optional(any([the, a, an, our])), noun_phrase(7, Words).

noun_phrase(Most, [Word|Words]) -->
    { succ(Fewer, Most) },
    [Word],
    { is_content(Word), \+ is_surely_verb(Word) },
    (   { Words = [] }
    ;   noun_phrase(Fewer, Words)
    ;   [Link], { Link = w(Form, _, _, _), memberchk(Form, ['\'s', of, in, at, for]) },
        optional(any([the, a, an])),
        noun_phrase(Fewer, Rest),
        { Words = [Link|Rest] }
    ;   [w(Letter, Start, End, [capital|Notes])],   % "Plan A"
        { atom_length(Letter, 1), Words = [w(Letter, Start, End, [capital|Notes])] }
    ).

% The tagger takes the "costs" of "Costs were" for a verb.
is_surely_verb(Word) :-
    is_verb(Word),
    \+ ( word_base(Word, Base), key_class(money, Base) ).

predicate(Subject, Time, Facts) -->
    optional(word(also)),
    (   optional(said(perfect)), said(change(_)), movement(Subject, Time, Own)
    ;   verb(Verb), object(fact(Subject, Verb, [], [], Time, _), First),
        { Own = [First] }
    ;   verb(_), period(Subject, Own)
    ),
    { last(Own, Last) },
    continuation(Last, Time, Later),
    { append(Own, Later, Facts) }.

verb(be) --> ( said(be) ; said(be_amount) ; said(add_up) ).
verb(have) --> ( any([has, have, had]) ; said(have) ; said(have_amount) ), \+ any([to]).
verb(Word) -->
    optional(( said(be) ; said(perfect) )),
    [Word],
    { is_content(Word), is_plain_verb(Word) }.

% A verb of change gives a difference, which is no amount that the thing has.
is_plain_verb(Word) :-
    \+ phrase(( said(change(_)) ; said(multiplied(_)) ), [Word]),
    (   is_verb(Word)
    ->  true
    ;   word_base(Word, Base),
        (   measure_word(Base, verb, _)
        ;   stretch(_, Starts, Ends),
            ( memberchk(Base, Starts) ; memberchk(Base, Ends) )
        )
    ->  true
    ).

% What a later part leaves out, it has from the one before.
object(fact(Subject, Verb, Nouns0, _, Time0, _),
       fact(Subject, Verb, Nouns, Place, Time, Literal)) -->
    (   { Verb = w(_, _, _, _) },
        any([in, on, at]),
        literal(Literal),
        { Literal = lit(date(exactly(_)), _, _), Nouns-Place-Time = []-[]-Time0 }
    ;   optional(( { Verb = w(_, _, _, _) }, any([at, for]) )),
        (   { Verb == have }, said(article), nouns(Own), word(of), amount(Literal)
        ;   { Verb == have }, nouns(Own), word(of), amount(Literal)
        ;   amount(Literal),
            ( optional(any([of, in])), nouns(Own), { \+ is_name(Own) } ; { Own = [] } )
        ),
        { Own == [] -> Nouns = Nouns0 ; Nouns = Own },
        adjuncts(Time0, Place, Time)
    ).

is_name([w(_, _, _, Notes)|_]) :-
    memberchk(capital, Notes).

amount(Literal) -->
    literal(Literal),
    { Literal = lit(Value, _, _), Value \= date(_) }.

nouns([Word|Words]) -->
    [Word],
    { is_content(Word), \+ is_surely_verb(Word) },
    ( nouns(Words) ; { Words = [] } ).

adjuncts(Time, [], Time) --> [].
adjuncts(_, [], Time) --> time(Time).
adjuncts(Time0, Place, Time) -->
    any([in, at, on, for]), optional(any([the, its])), nouns(Place),
    ( time(Time) ; { Time = Time0 } ).

time(at(Words, Value)) -->
    (   any([in, on, during, for]), optional(word(the)), moment(Words, Value)
    ;   moment(Words, Value),
        { Value = date(exactly([Field])), functor(Field, Name, _), atom_concat(_, '_ahead', Name) }
    ).

moment(Words, Value, All, Rest) :-
    (   phrase(literal(lit(Found, _, _)), All, Rest),
        Found = date(exactly(_))
    ->  Value = Found
    ;   (   All = [w(Form, _, _, _)|Rest],
            member(Form-Quarter, [q1-1, q2-2, q3-3, q4-4])
        ;   All = [w(Form, _, _, _), w(quarter, _, _, _)|Rest],
            member(Form-Quarter, [first-1, second-2, third-3, fourth-4])
        )
    ->  Value = date(exactly([quarter(Quarter)]))
    ),
    once(append(Words, Rest, All)).

% "From $40 in 2022 to $50", "to $50 from $40", with the years at the end or not at all.
movement(Subject, Time,
         [fact(Subject, be, [], [], Then, Old), fact(Subject, be, [], [], Now, New)]) -->
    (   word(from), amount(Old), own_time(Then), word(to), amount(New), own_time(Now)
    ;   word(to), amount(New), own_time(Now), optional(word(',')), word(from), amount(Old),
        own_time(Then)
    ),
    (   { var(Then), var(Now) },
        years(Then, Now)
    ;   { ( var(Then) -> Then = before ; true ),
          ( nonvar(Now) -> true ; Time == none -> Now = after ; Now = Time )
        }
    ).

own_time(Time) --> time(Time).
own_time(_) --> [].

years(at([], date(exactly(First))), at([], date(exactly(Last)))) -->
    literal(lit(date(Range), _, _)),
    { Range = between(First, Last) ; Range = period(First, Last) }.
years(at(Earlier, First), at(Later, Last)) -->
    word(from), moment(Earlier, First), word(to), moment(Later, Last).

period(Subject,
       [ fact(Subject, w(start, Start, End, []), [], [], none, lit(date(exactly(From)), Span, 0)),
                  fact(Subject, w(end, Start, End, []), [], [], none,
                       lit(date(exactly(To)), Span, 0))
                ]) -->
    literal(lit(date(period(From, To)), Span, _)),
    { Span = Start-End }.

continuation(_, _, []) --> [].
continuation(Last, Time, Facts) -->
    { Last = fact(Subject, Verb, Nouns, Place, Own, _) },
    (   said(and), { Earlier = Time }
    ;   optional(word(',')), ( any([up, down]), word(from) ; said(against) ),
        { Earlier = before }
    ),
    (   object(fact(Subject, Verb, Nouns, Place, Earlier, _), Next0),
        { Next0 = fact(_, _, Said, Where, When, Literal),
          % "12 apples and 8 pears in May" leaves it open when the apples were sold.
          \+ ( Said \== Nouns, Own-Place == Time-[], When-Where \== Time-[] ),
          \+ ( Earlier == before, Own == none ),
          Next = fact(Subject, Verb, Said, Where, When, Literal)
        },
        continuation(Next, Time, Later),
        { Facts = [Next|Later] }
    ;   { Earlier \== before },
        (   predicate(Subject, Time, Facts)
        ;   ( time(Then), optional(word(',')) ; { Then = Time } ),
            clause(Subject, Then, Facts)
        ;   subject(none, Other), object(fact(Other, Verb, Nouns, [], Time, _), Next),
            continuation(Next, Time, Later),
            { Facts = [Next|Later] }
        )
    ).
